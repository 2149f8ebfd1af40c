#pragma once

#include "decor.h"
#include "map_link.h"
#include "mode.h"
#include "text.h"

#include <QStringList>

#include <variant>

namespace kekkai {

using Points = QList<Vec2>;
using Term = TermOf<QString>;
using Terms = QList<Term>;

/// One page of what an NPC says.
struct Message : Text {
    Terms when = {};
    friend bool operator==(const Message&, const Message&) = default;
};
using Messages = QList<Message>;

/// Absent means that the actor has the colour of its type.
struct Tint {
    std::optional<Color> rgba;
    friend bool operator==(const Tint&, const Tint&) = default;
};

/// A JSON object of the user's own.
struct UserData {
    JsonMembers members;
    friend bool operator==(const UserData&, const UserData&) = default;
};

/// Another actor of the same level, or none.
struct ActorRef {
    std::optional<ActorId> id;
    friend bool operator==(const ActorRef&, const ActorRef&) = default;
};

/// A picture or a sound, by its path from the level's folder, or one that is built in, by its name. Empty for none.
struct FileRef {
    QString path;
    friend bool operator==(const FileRef&, const FileRef&) = default;
};

/// A grid of tiles, or none, and the file of each of its sheets.
struct Tiles {
    std::shared_ptr<const TileGrid> grid;
    QStringList files;

    friend bool operator==(const Tiles& a, const Tiles& b) {
        return a.files == b.files && (a.grid && b.grid ? a.grid->key == b.grid->key : a.grid == b.grid);
    }
};

/// The kinds of value that a field can hold. Validation, JSON, the schema and the inspector each have an overload for
/// every kind, and none for any other, so one that is added here does not compile until all four know it.
using Value = std::variant<double, int, bool, QString, QStringList, Points, Text, Messages, Tint, UserData, ActorRef,
                           Terms, FileRef, Tiles, MapLink, Mode, MoveMode, ThemeName, Aspect, Person, Scaling, Align>;

/// One value of an enum, in files and on screen. An enum is a kind of value once it has a `choicesOf`, in its order.
struct Choice {
    const char* key = "";
    Phrase label;
};
std::vector<Choice> choicesOf(Mode like);
std::vector<Choice> choicesOf(MoveMode like);
std::vector<Choice> choicesOf(ThemeName like);
std::vector<Choice> choicesOf(Aspect like);
std::vector<Choice> choicesOf(Person like);
std::vector<Choice> choicesOf(Scaling like);
std::vector<Choice> choicesOf(Align like);
std::vector<Choice> choicesOf(TileOrder like);
std::vector<Choice> choicesOf(Becomes like);

template <class Type>
concept Keyword = std::is_enum_v<Type>;
template <Keyword Enum>
const char* keyOf(Enum keyword) {
    return choicesOf(keyword)[static_cast<int>(keyword)].key;
}

template <class Type, class... Kinds>
concept OneOf = (std::is_same_v<Type, Kinds> || ...);

} // namespace kekkai
