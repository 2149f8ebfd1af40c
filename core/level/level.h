#pragma once

#include "actor.h"
#include "replay.h"

namespace kekkai {

/// All of a level but its actors.
struct Header : Rules {
    Text name;
    QStringList layers;   ///< Back to front. With none there is one layer, unnamed.
    QStringList intended; ///< As an actor's, for warnings about the level as a whole.
    JsonMembers unknown;  ///< Those that Kekkai does not know, kept for saving.
    JsonMembers unknownRules;

    static Header of(Mode mode);

    int layerCount() const { return std::max(1, static_cast<int>(layers.size())); }
    friend bool operator==(const Header&, const Header&) = default;
};

using HeaderField = FieldOf<Header>;
/// In the order of the file.
const FieldTable<Header>& headerFields();
struct Level {
    Header header;
    std::vector<Actor> actors; ///< Within a layer, back to front.

    /// An empty level with a player in it.
    static Level blank(Mode mode);
    std::vector<Parts> parts() const;
    friend bool operator==(const Level&, const Level&) = default;
};

ScenePtr sceneOf(const Level& level);

} // namespace kekkai
