#pragma once

#include "body.h"
#include "figures.h"
#include "rules.h"

namespace kekkai {

/// The ground and its border. It is left out if one of the actors at `places` is a picture that hides it all.
void paintGround(Renderer& renderer, const Rules& rules, std::span<const Parts> parts = {},
                 std::span<const int> places = {});

/// The places of the actors in view, back to front, with what is in front of the player last. It also tells the
/// renderer whether they make a crowd. `extraFigures` counts what the caller will draw besides.
const std::vector<int>& actorsInView(Renderer& renderer, std::span<const Parts> parts, size_t extraFigures = 0);

/// How the editor shows a level.
struct LevelStyle {
    std::optional<Moment> moment = {}; ///< With none, actors are as they were drawn.
    std::vector<bool> hiddenLayers;
    std::span<const int> selection; ///< Rising places.
    bool showsPaths = false;        ///< And faintly, where each is at time 0, or given a moment, where it was drawn.
    const Rules* rules = nullptr;   ///< With them, the ground is drawn first.
    std::span<const Body> bodies;   ///< Where any of them have flown to, by rising owner.
    std::span<const std::string> flagsOn = {}; ///< Sorted. What is absent with these is faint.
    bool asInPlay = false;                     ///< What is absent, zones and pivots are not drawn at all.
    double gridStep = 0;                       ///< 0 for no grid. It lies over the scenery at the back.
    std::function<void()> underActors = {};    ///< Draws what lies there too.
    std::span<const int> only = {};            ///< Rising places. If there are any, no others are drawn.
};

void paintActors(Renderer& renderer, std::span<const Parts> parts, const LevelStyle& style);

/// The whole level as the player first sees it. For thumbnails and export.
void paintWholeLevel(Surface& surface, const Camera& camera, double ratio, const Decor& decor, const Rules& rules,
                     std::span<const Parts> parts);
} // namespace kekkai
