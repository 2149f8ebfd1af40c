#pragma once

#include "parts.h"
#include "renderer.h"

namespace kekkai {

/// How an actor shows at one moment.
struct Appearance {
    double time = 0;                   ///< Ticks, for what is only drawn, such as an enemy's twirl.
    std::optional<Moment> moment = {}; ///< For its motion. With none, it is as it was drawn.
    std::optional<Vec2> at;            ///< Where a mover is, if not where it was drawn.
    Vec2 facing{0, 1};
    double stride = 0; ///< Ticks into the walk cycle. At 0 it stands upright.
    bool touched = false;
    bool lit = false;
    bool dormant = false; ///< A goal still waiting, a checkpoint not yet touched, a sealed magic circle.
    bool selected = false;
    bool thrown = false; ///< A lever that is over, a plate that is stood on.
    double opacity = 1;
    double there = 1;    ///< Less than 1 while it comes or goes.
    double timeLeft = 0; ///< The share left of a timed flag that it writes or reads.

    Pose poseOf(const Parts& parts) const {
        return moment && parts.motion.moves() ? parts.motion.poseAt(*moment) : Pose{};
    }
    Vec2 centreOf(const Parts& parts) const { return at.value_or(moment ? parts.centreAt(*moment) : parts.centre); }
    bool isSelected() const { return isOnDesktop && selected; }
};

void paintActor(Renderer& renderer, const Parts& parts, const Appearance& appearance);

/// Walls and magic circles, as lines of light.
void paintEdges(Renderer& renderer, const Parts& parts, const Appearance& appearance);
/// Whether a theme draws its edges with body, by a WallPainter.
bool hasBody(const Renderer& renderer, const Parts& parts, const Appearance& appearance);
/// Its colour as a wall or a block, at rest.
Color colorOf(const Theme& theme, const Parts& parts);
/// Rectangles and circles.
void paintBlock(Renderer& renderer, const Parts& parts, const Appearance& appearance);
/// Any other box or disc, by its look.
void paintHull(Renderer& renderer, const Parts& parts, const Appearance& appearance);

/// Keys, levers, zones, plates and portals.
void paintDevice(Renderer& renderer, const Parts& parts, const Appearance& appearance);
/// The signs of the flags that it depends on or writes, and the time that is left.
void paintSigns(Renderer& renderer, const Parts& parts, const Appearance& appearance);
/// A group's, or that of anything that spins.
void paintPivot(Renderer& renderer, Vec2 at, Color color);
void paintHalo(Renderer& renderer, Vec2 at, const Hull& hull);

void paintShip(Renderer& renderer, const Parts& player, Vec2 at, Vec2 heading, double time);
/// Enclose's spawned enemies.
void paintSpawnedEnemy(Renderer& renderer, Vec2 at, int serial, double time);

/// A secret door looks like any other wall.
bool showsAsDoor(const Parts& parts);

} // namespace kekkai
