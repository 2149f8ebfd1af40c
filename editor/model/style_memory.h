#pragma once

#include "level_document.h"

#include <map>

namespace kekkai {

/// The styles that the editor has in hand: the one that was copied, and the last that each tool's actors were given.
/// Each is an actor in a level of its own, which has its files.
class StyleMemory {
public:
    void copyFrom(const LevelDocument& document, int place) { m_copied = alone(document, place); }
    bool hasCopy() const { return m_copied.has_value(); }
    void pasteOnSelection(LevelDocument& document);

    void remember(const LevelDocument& document, int place);
    /// An actor that a tool is about to add to that document.
    Actor styled(LevelDocument& document, Actor actor) const;

    static Level alone(const LevelDocument& document, int place);

private:
    /// A wall, a ledge and a door are one type, and three tools.
    using Kind = std::tuple<size_t, bool, bool>;
    static Kind kindOf(const Actor& actor);

    std::optional<Level> m_copied;
    std::map<Kind, Level> m_last;
};

} // namespace kekkai
