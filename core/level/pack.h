#pragma once

#include "campaign.h"
#include "level.h"

namespace kekkai {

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
    /// Actors to use again, each set as a level of its own with a name.
    std::vector<std::shared_ptr<const Level>> shelf;
    /// One player, whose style each level's takes unless it has one of its own. Null for none.
    std::shared_ptr<const Level> hero;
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
