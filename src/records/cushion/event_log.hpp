#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "records/text_file.hpp"
#include "rules/cushion/call.hpp"

namespace parlour::cushion {

/// As in an event log: "stick white".
std::string toText(const Call& call);

std::string toText(const Log& log);

/// One call as toText() writes it. Throws std::invalid_argument.
Call parseCall(std::string_view text);

/// Whether any line of a file is meant as a call.
bool looksLikeEventLog(const records::TextFile& file);

/// The games of an event log, in our spelling or the specification's Java. Throws records::BadInput.
std::vector<Log> readEventLog(const records::TextFile& file);

}  // namespace parlour::cushion
