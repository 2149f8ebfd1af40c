#pragma once

#include <cstdint>

namespace kekkai::limits {

constexpr std::int64_t fileBytes = std::int64_t{256} << 20;
constexpr std::int64_t actors = 1'000'000;
constexpr std::int64_t edges = 4'000'000;
constexpr double coordinate = 1'000'000;
constexpr double speed = 12'000; ///< Pixels a second.
constexpr double spin = 3600;    ///< Degrees a second.
constexpr int tips = 64;
constexpr int nesting = 64;
constexpr int groupDepth = 8;
constexpr int stops = 1000; ///< On the way between a path's ends.
constexpr int layers = 10'000;
/// Ids and scores stay exact in any JSON reader.
constexpr std::int64_t wholeNumber = 1'000'000'000'000'000;
/// A day of play.
constexpr std::int64_t replayTicks = std::int64_t{24} * 60 * 60 * 60;

} // namespace kekkai::limits
