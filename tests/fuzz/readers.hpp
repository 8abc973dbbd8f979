#pragma once

#include <string_view>

namespace parlour::test {

/// Gives any bytes to the parsers that go by this name, and uses what they make of them. It returns if they
/// accept the bytes or refuse them properly, and says which. Anything else that it throws is a fault.
bool feed(std::string_view reader, std::string_view bytes);

}  // namespace parlour::test
