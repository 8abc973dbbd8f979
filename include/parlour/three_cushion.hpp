// The referee of three-cushion billiards: parlour::cushion::ThreeCushion.

#pragma once

#include "rules/cushion/three_cushion.hpp"
