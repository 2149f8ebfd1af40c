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
constexpr std::int64_t gridCells = 16'777'216;
constexpr int cellsPerEdge = 8;    ///< So many count as one of a level's edges.
constexpr int tileSheets = 20'000; ///< In one grid.
constexpr std::int64_t assetBytes = std::int64_t{64} << 20;
constexpr std::int64_t svgBytes = std::int64_t{4} << 20;
constexpr int pictureSide = 8192;
constexpr int svgSide = 2048; ///< The most pixels that one is drawn with.
/// Of all the pictures that one level uses.
constexpr std::int64_t picturePixels = 160'000'000;
constexpr int musicMinutes = 15;
/// Ids and scores stay exact in any JSON reader.
constexpr std::int64_t wholeNumber = 1'000'000'000'000'000;
/// A day of play.
constexpr std::int64_t replayTicks = std::int64_t{24} * 60 * 60 * 60;

} // namespace kekkai::limits
