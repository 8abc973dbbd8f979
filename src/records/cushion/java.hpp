// The referee's calls as the specification's users write them.

#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace parlour::cushion {

/// Takes the comments out of a log's lines, one line after another: # and // to the end, and /* to */.
class CommentFilter {
public:
  std::string operator()(std::string_view line);

private:
  bool inBlock_ = false;
};

/// The words of each call on a line of Java in lower case: "game.cuestickstrike(balltype.white);" has
/// "cuestickstrike" and "white". Statements that only ask the referee something, or print it, tell of no
/// event and are passed over, as are the braces and headings of a class and its methods. Throws
/// std::invalid_argument.
std::vector<std::vector<std::string_view>> javaCallsOf(std::string_view line);

}  // namespace parlour::cushion
