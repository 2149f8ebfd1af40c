#pragma once

#include "groups.h"
#include "level.h"

namespace kekkai {

// The reader and the editor both decide here, so the editor cannot make a level that the reader refuses.
// Each gives the cause and what would be right, or nothing where all is well.

std::optional<QString> numberFault(std::string_view key, double value, Range range, bool whole);
std::optional<QString> faultIn(const Actor& actor);
/// For an actor whose fields are each known to be sound.
std::optional<QString> faultAmongFields(const Actor& actor);
/// Of how the actors nest, and of how fast their groups move them. With `changed`, which rise, the speeds of only those
/// and their members are looked at.
std::optional<QString> faultInGroups(std::span<const Actor> actors, const std::vector<int>* changed = nullptr);
/// Of circles and depth alone. No walk up the tree is safe until this has passed.
std::optional<QString> faultInNesting(std::span<const Actor> actors, const GroupTree& tree);
/// For a value of the field's kind.
std::optional<QString> faultIn(const FieldInfo& field, const Value& value);
std::optional<QString> faultIn(const Header& header);
std::optional<QString> faultInTotals(std::int64_t actors, std::int64_t edges);

} // namespace kekkai
