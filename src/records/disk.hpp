#pragma once

#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>

namespace parlour::records {

/// Replaces a file whole or not at all, whenever the program is killed or the disk fills. Throws
/// std::runtime_error, as "FILE: cause".
void writeFile(const std::filesystem::path& path, const std::string& bytes);

/// The same, but only if `mayReplace` agrees; no other Parlour writes in between. False if it does not.
bool writeFileIf(const std::filesystem::path& path, const std::string& bytes,
                 const std::function<bool()>& mayReplace);

}  // namespace parlour::records
