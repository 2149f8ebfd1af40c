#pragma once

#include "json.h"

#include <QByteArray>

#include <optional>

namespace kekkai {

enum class FileKind { Level, Pack, Replay, RankedRun, TiledMap, Other };

/// The document without the contents of its lists, but for the levels of a pack and the first of a list of replays.
JsonTape outlineOf(const QByteArray& bytes);
FileKind kindOf(Json document);
/// By its content, and never its name.
FileKind kindOf(const QByteArray& bytes);
/// The same from a file's first bytes, where it begins as Kekkai writes one.
std::optional<FileKind> kindByOpening(const QByteArray& opening);

} // namespace kekkai
