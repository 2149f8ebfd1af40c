#pragma once

#include "level_json.h"

#include <QDir>

namespace kekkai {

/// Reads the pack's levels too, and none from outside `folder`. One that cannot be read leaves its entry with a fault.
Loaded<Pack> packFrom(Json document, LevelReader& reader, const QDir& folder);
Loaded<Pack> parsePack(const QByteArray& bytes, const QDir& folder);
/// Where an entry's `path` leads.
QString fileInPack(const QDir& folder, const QString& path);

/// The path by which a pack in `folder` names a file, if the file is inside that folder once links are followed.
std::optional<QString> pathInPack(const QDir& folder, const QString& file);

QString outsidePackMessage(const QString& file);

enum class PackLevels { ByPath, Inside };
QByteArray packBytes(const Pack& pack, PackLevels how);

} // namespace kekkai
