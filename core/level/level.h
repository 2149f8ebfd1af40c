#pragma once

#include "actor.h"
#include "campaign.h"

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

/// Levels in the order of play.
struct Pack {
    struct Entry {
        QString path; ///< Inside the pack's folder. Empty for a level that the pack's own file holds.
        std::shared_ptr<const Level> level; ///< Null where its file could not be read.
        QString fault = {};                 ///< Why not.
        friend bool operator==(const Entry&, const Entry&) = default;
    };

    Text name;
    QString author;
    bool loop = false;
    std::vector<Entry> levels;
    JsonMembers unknown;

    /// A level played alone.
    static Pack of(Level level);
    friend bool operator==(const Pack&, const Pack&) = default;
};

/// All but its levels.
const FieldTable<Pack>& packFields();
/// The pack must have all its levels.
Stages stagesOf(std::shared_ptr<const Pack> pack);

} // namespace kekkai
