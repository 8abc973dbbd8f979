#include <filesystem>
#include <fstream>
#include <sstream>

#include "fuzz/readers.hpp"
#include "support/catch.hpp"

namespace parlour::test {

TEST_CASE("every input that the fuzzers start from or have found is read or refused") {
  namespace fs = std::filesystem;
  int inputs = 0;
  for (const fs::path& path : fs::recursive_directory_iterator(PARLOUR_SOURCE "/tests/fuzz/inputs")) {
    if (!is_regular_file(path)) continue;
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    INFO(path);
    const bool isAccepted = feed(path.parent_path().filename().string(), bytes.str());
    if (path.filename().string().starts_with("sound")) CHECK(isAccepted);
    ++inputs;
  }
  CHECK(inputs > 10);
}

}  // namespace parlour::test
