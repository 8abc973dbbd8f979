#include <cstddef>
#include <cstdint>

#include "fuzz/readers.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's own name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  parlour::test::feed(PARLOUR_READER, {reinterpret_cast<const char*>(bytes), size});
  return 0;
}
