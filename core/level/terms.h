#pragma once

#include "value.h"

namespace kekkai {

/// From "red" or "!red". Space round the name is dropped, and a full-width mark counts too.
Term termOf(const QString& text);
QString textOf(const Term& term);
/// Why a flag cannot have this name.
std::optional<QString> faultInFlagName(const QString& name);
Wiring::Terms lowered(const Terms& terms);

} // namespace kekkai
