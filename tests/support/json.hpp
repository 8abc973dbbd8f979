#pragma once

#include <nlohmann/json.hpp>

namespace parlour::test {

using Json = nlohmann::json;

}  // namespace parlour::test
