#pragma once

#include <memory>
#include <string>

#include "rules/random.hpp"
#include "rules/rps/strategy.hpp"
#include "rules/rps/throw.hpp"

namespace parlour::rps {

/// What a player has in mind before a throw.
struct Thinking {
  /// Its forecast of the opponent's throw, if it makes one.
  std::optional<PerThrow> forecast;
  std::string reason;
};

/// A strategy at work. All that it ever learns of the opponent comes through learn(), after both have thrown.
class Mind {
public:
  virtual ~Mind() = default;

  /// Called once for each game.
  virtual Throw choose() = 0;
  virtual void learn(Throw own, Throw other) = 0;
  /// About the throw that it has just chosen. It speaks of the opponent as "you", or as "they".
  virtual Thinking thinking(bool toYou) const = 0;
};

/// For any strategy but a person.
std::unique_ptr<Mind> mindOf(Strategy strategy, Random random);

/// Whether its throws take long enough to be worth sharing out over frames.
constexpr bool isSlow(Strategy strategy) {
  return strategy >= Strategy::Club && strategy <= Strategy::Master;
}

}  // namespace parlour::rps
