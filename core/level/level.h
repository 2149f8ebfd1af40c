#pragma once

#include "actor.h"
#include "asset.h"
#include "replay.h"

namespace kekkai {

/// All of a level but its actors.
struct Header : Rules {
    Text name;
    Text intro; ///< Shown before it, in a game.
    ThemeName theme = ThemeName::Neon;
    Tint background;
    FileRef music;
    Aspect screen = Aspect::Standard;
    QStringList layers; ///< Back to front. With none there is one layer, unnamed.
    MapLink tiled;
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

    /// The content of the files that it names, and perhaps of others. No change touches it, and `==` passes it by.
    Assets files = {};
    QString mapOrigin = {}; ///< The absolute path of its Tiled map, where that is known. `==` passes this by too.

    /// An empty level with a player in it.
    static Level blank(Mode mode);
    /// The same as the editor starts one, with a theme.
    static Level fresh(Mode mode);
    std::vector<Parts> parts() const;
    friend bool operator==(const Level& a, const Level& b) { return a.header == b.header && a.actors == b.actors; }
};

ScenePtr sceneOf(const Level& level);

} // namespace kekkai
