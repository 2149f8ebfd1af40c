#pragma once

#include "asset.h"
#include "tiled_map.h"

#include <QDir>
#include <QHash>

namespace kekkai {

/// Brings a map's pictures into a level, from wherever they are. One that is tinted, has a transparent colour or is of
/// another kind than Kekkai reads becomes a PNG of its own.
class TiledPictures {
public:
    TiledPictures(const QDir& folder, Assets& files) : m_folder(folder), m_files(files) {}

    /// Gives the path that the level has for it, or for a part of it.
    QString bring(const TiledImage& image, Color tint, const Box& part = {});
    bool areAllUsable() const { return m_warnings.empty(); }
    QStringList warnings() const;
    QStringList sources() const { return m_read.keys(); }

private:
    AssetPtr read(const TiledImage& image);

    QDir m_folder;
    Assets& m_files;
    QHash<QString, AssetPtr> m_read;
    QHash<QString, QString> m_names;
    std::int64_t m_pixels = 0;
    QStringList m_warnings;
    QStringList m_outside;
};

} // namespace kekkai
