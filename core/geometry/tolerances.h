#pragma once

namespace kekkai {

// Lengths are in pixels. Play depends on all but the last, so changing one alters runs.

/// A path that dips no deeper than this into a shape only grazes it. It lets a box slide over a joint.
constexpr double skin = 0.01;
/// No sweep leaves a hull deeper than this in a shape that it started clear of: a skin each side, and room to spare.
constexpr double deepest = 2.5 * skin;
/// A sweep reads this far past its step, so that the step does not end inside the skin.
constexpr double lookAhead = 1;
/// A squeeze is a crush once it resists wall motion this small.
constexpr double finestMotion = skin / 10;

/// The rounding error of a displacement within one tick, which is a few hundred pixels at most.
constexpr double stepError = 1e-10;
/// A rate, a share or a length below this is none: ten times `stepError`, so that no error passes for one.
constexpr double negligible = 1e-9;
/// Two parallel limits on a step contradict each other only by more than this: ten times `negligible`.
constexpr double leastConflict = 1e-8;
/// The rounding error of a gap between shapes, whose coordinates are up to a million and good to 1e-10.
constexpr double gapError = 1e-7;
/// Widens a search or a bound, in pixels or ticks, by more than any of those errors.
constexpr double safetyMargin = 1e-6;
/// Adds to a reach so that a touch at exactly that distance counts: more than the `safetyMargin` taken off it.
constexpr double inclusiveMargin = 1e-5;

/// Wall ends this near to each other are one joint, and no shorter edge is made. The finest snap is ten times it.
constexpr double jointTolerance = 1e-3;

/// A circle that becomes a polygon has this many sides, which keeps it within 0.5% of its radius.
constexpr int sidesOfCircle = 32;

} // namespace kekkai
