#pragma once

#include "level.h"
#include "stages.h"

namespace kekkai {

/// Content that goes along with what names it. `==` passes it by.
struct HeldFiles : Assets {
    friend bool operator==(const HeldFiles& /*a*/, const HeldFiles& /*b*/) { return true; }
};

/// A game: its levels, the ways between them, and what it says before and after.
struct Pack {
    /// A level's part in the pack. An exit gives the id of a level or an ending.
    struct Placing {
        QString id = {};     ///< What exits and a player's progress know it by. If empty, it comes from its name.
        bool secret = false; ///< Only an exit that names it leads there.
        int difficulty = 0;  ///< With 0, its place in the list.
        QString next = {};   ///< For any goal that has no exit of its own. If empty, the next level.
        QMap<ActorId, QString> exits = {};
        JsonMembers unknown = {};
        friend bool operator==(const Placing&, const Placing&) = default;
    };

    struct Entry {
        QString path; ///< Inside the pack's folder. Empty for a level that the pack's own file holds.
        std::shared_ptr<const Level> level; ///< Null where its file could not be read.
        QString fault = {};                 ///< Why not.
        Placing placing = {};
        friend bool operator==(const Entry&, const Entry&) = default;
    };

    struct Ending {
        QString id = {};
        Text name = {};
        Messages story = {};
        JsonMembers unknown = {};
        friend bool operator==(const Ending&, const Ending&) = default;
    };

    QString id; ///< What a player's progress is kept under. If empty, it comes from its name and its author.
    Text name;
    QString author;
    bool loop = false;
    FileRef picture;
    ThemeName theme = ThemeName::Neon;
    FileRef music;
    int lives = 0; ///< With 0, those of the level that a game begins in.
    bool hasUnlimitedLives = false;
    Terms lasting;
    Messages story;
    Messages credits;
    QStringList intended;
    std::vector<Entry> levels;
    std::vector<Ending> endings; ///< The last level leads to the first. With none there is one, with no words.
    /// Actors to use again, each set as a level of its own with a name.
    std::vector<std::shared_ptr<const Level>> shelf;
    /// One player, whose style each level's takes unless it has one of its own. Null for none.
    std::shared_ptr<const Level> hero;
    HeldFiles files; ///< Its picture and its music.
    JsonMembers unknown;

    /// A level played alone.
    static Pack of(Level level);
    /// As the editor starts one.
    static Pack fresh();

    /// Its theme, music and picture as a level, which is what files are read, checked and carried for.
    Level cover() const;
    void setCover(const Level& level);
    friend bool operator==(const Pack&, const Pack&) = default;
};

/// All but its lists.
const FieldTable<Pack>& packFields();
/// All but the exits.
const FieldTable<Pack::Placing>& placingFields();
const FieldTable<Pack::Ending>& endingFields();

} // namespace kekkai
