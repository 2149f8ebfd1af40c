#pragma once

#include "vec.h"

#include <QString>

#include <optional>

namespace kekkai {

/// A number as people type one: with full-width digits, a decimal comma, or a unit after it.
std::optional<double> parseNumber(const QString& typed);
/// Two numbers, parted by a comma, a semicolon or a space.
std::optional<Vec2> parsePoint(const QString& typed);

} // namespace kekkai
