#pragma once

#include "actor.h"
#include "campaign.h"

namespace kekkai {

/// All of a level but its actors.
struct Header : Rules {
    Text name;
    QStringList layers;   ///< Back to front. With none there is one layer, unnamed.
    QStringList intended; ///< As an actor's, for warnings about the level as a whole.
    QByteArray unknown;   ///< JSON members that Kekkai does not know, kept for saving.
    QByteArray unknownRules;

    static Header of(Mode mode);

    int layerCount() const { return std::max(1, static_cast<int>(layers.size())); }
    friend bool operator==(const Header&, const Header&) = default;
};

using HeaderField = FieldOf<Header>;
/// The name and the size.
const std::vector<HeaderField>& headerFields();
const std::vector<HeaderField>& ruleFields();

struct Level {
    Header header;
    std::vector<Actor> actors; ///< Within a layer, back to front.

    /// An empty level with a player in it.
    static Level blank(Mode mode);
    std::vector<Parts> parts() const;
    friend bool operator==(const Level&, const Level&) = default;
};

ScenePtr sceneOf(const Level& level);

/// The first of `count` ids in a row that no actor has, and where there is room, above `after`.
ActorId firstFreeId(std::span<const Actor> actors, std::int64_t count, ActorId after = 0);

/// Levels in the order of play.
struct Pack {
    struct Entry {
        QString path; ///< Inside the pack's folder. Empty for a level that the pack's own file holds.
        std::shared_ptr<const Level> level; ///< Null where its file could not be read.
        QString fault = {};                 ///< Why not.
    };

    Text name;
    QString author;
    bool loop = false;
    std::vector<Entry> levels;
    QByteArray unknown;

    /// A level played alone.
    static Pack of(Level level);
};

/// The pack must have all its levels.
Stages stagesOf(std::shared_ptr<const Pack> pack);

} // namespace kekkai
