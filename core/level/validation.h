#pragma once

#include "level.h"

namespace kekkai {

// The reader and the editor both decide here, so the editor cannot make a level that the reader refuses.
// Each gives the cause and what would be right, or nothing where all is well.

std::optional<QString> numberFault(std::string_view key, double value, Range range, bool whole);
std::optional<QString> faultIn(const Actor& actor);
/// For an actor whose fields are each known to be sound.
std::optional<QString> faultAmongFields(const Actor& actor);
/// For a value of the field's kind.
std::optional<QString> faultIn(const FieldInfo& field, const Value& value);
std::optional<QString> faultIn(const Header& header);
std::optional<QString> faultInTotals(std::int64_t actors, std::int64_t edges);

} // namespace kekkai
