#pragma once

#include "level_document.h"
#include "transform.h"

namespace kekkai {

// Commands that move the selection about, or through the order.

/// Moves the selection as one thing. A portal's destination goes too if it lies within the selection's bounds, and a
/// portal that leads to a selected one follows it.
class SelectionMover {
public:
    explicit SelectionMover(const LevelDocument& document);

    /// Of all the actors that it changes.
    const Selection& places() const { return m_places; }
    void move(Actor& actor, int place, const Transform& how) const;

private:
    Selection m_places;
    Selection m_followers;
    Box m_area;
};

void nudgeSelection(LevelDocument& document, Vec2 offset);
/// A half turn counts as a mirror.
enum class Symmetry { QuarterTurn, Mirror };
/// The point nearest to `centre` about which the grid falls on itself. With nothing selected on the grid, `centre`.
Vec2 pivotKeepingGrid(const LevelDocument& document, Vec2 centre, double gridStep, Symmetry symmetry);
/// `degrees` is 90 or -90.
void turnSelection(LevelDocument& document, double degrees, double gridStep);
/// `scale` is -1 on the axis to flip.
void flipSelection(LevelDocument& document, Vec2 scale, double gridStep);
using Axis = double Vec2::*;
/// `share` is 0 for the low side, 0.5 for the middle and 1 for the high side.
void alignSelection(LevelDocument& document, Axis axis, double share);
/// Spaces the middles evenly between the first and the last.
void distributeSelection(LevelDocument& document, Axis axis);

enum class Restack { ToBack, Lower, Raise, ToFront };
void restackSelection(LevelDocument& document, Restack how);

void selectAll(LevelDocument& document);
/// `types` has a bit for each place in `actorTypes()`.
void selectTypes(LevelDocument& document, std::uint64_t types);

} // namespace kekkai
