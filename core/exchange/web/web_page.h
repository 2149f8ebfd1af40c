#pragma once

#include "pack.h"

namespace kekkai {

/// Why this build has no such export, if it has none.
std::optional<Phrase> whyNoWebPage();
bool isWebPageName(const QString& path);

/// The whole game as one HTML file. A pack with no name is given `title`. It must have all its levels.
/// Throws a FileError.
QByteArray webPageBytes(Pack pack, const QString& title);

} // namespace kekkai
