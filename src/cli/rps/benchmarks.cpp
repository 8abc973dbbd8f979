#include "cli/benchmark.hpp"
#include "players/rps/rivals.hpp"

namespace parlour::cli {
namespace {

Figures benchThrows() {
  constexpr int games = 100'000;
  rps::Rivals rivals({.seed = benchSeed, .players = {{rps::Strategy::Random, rps::Strategy::Master}}});
  const auto start = Clock::now();
  for (int game = 0; game < games; ++game) rivals.playGame();
  return {{"throw_microseconds", secondsSince(start) / games * 1e6, 1}};
}

}  // namespace

void addRpsBenchmarks(Benchmarks& benchmarks) {
  benchmarks.add("throws", "Time the master of Rock, Paper, Scissors", benchThrows);
}

}  // namespace parlour::cli
