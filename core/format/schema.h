#pragma once

#include <QByteArray>

namespace kekkai {

/// The JSON Schema of a level file, made from the field tables.
QByteArray levelSchema();

} // namespace kekkai
