#include "tiled_sources.h"

#include "disk.h"
#include "tmj.h"
#include "tmx.h"

namespace kekkai {

namespace {

std::optional<Vec2> anchorNamed(const QString& alignment) {
    const QString name = alignment.toLower();
    if (name.isEmpty() || name == u"unspecified")
        return std::nullopt;
    const auto share = [&](QStringView low, QStringView high) {
        return name.contains(low) ? 0 : (name.contains(high) ? 1 : 0.5);
    };
    return Vec2{share(u"left", u"right"), share(u"top", u"bottom")};
}

} // namespace

TiledObject TiledSources::loadTemplate(const QString& path) {
    // A template has no template.
    if (m_isOfTemplate || m_templates.contains(path))
        return m_templates.value(path);
    const QFileInfo file(m_folder.filePath(path));
    if (!file.exists()) {
        m_missing << path;
        return m_templates[path];
    }
    TiledSources own(file.dir());
    own.m_isOfTemplate = true;
    m_templates.insert(path, within([&] { return Tr::tr("template \"%1\"").arg(excerpt(path)); },
                                    [&] {
                                        const QByteArray bytes = readBytes(file.filePath());
                                        return looksLikeXml(bytes) ? parseTmxTemplate(bytes, own)
                                                                   : parseTmjTemplate(bytes, own);
                                    }));
    m_files << file.filePath() << own.m_files;
    return m_templates[path];
}

void TiledSources::addTileset(double firstTile, TiledTileset tileset) {
    m_tilesets[firstTile] = std::move(tileset);
}

void TiledSources::loadTileset(double firstTile, const QString& path) {
    try {
        const QByteArray bytes = readBytes(m_files.emplace_back(m_folder.filePath(path)));
        addTileset(firstTile, looksLikeXml(bytes) ? parseTmxTileset(bytes) : parseTmjTileset(bytes));
    } catch (const FileError&) {
        // Tiled too draws the objects of a missing tileset, with the usual alignment.
        addTileset(firstTile, {});
    }
}

void TiledSources::giveTile(TiledObject& object, double gid) const {
    object.shape = TiledObject::Shape::Tile;
    // The top four bits say how it is flipped.
    const double number = std::fmod(gid, 1 << 28);
    const auto after = m_tilesets.upper_bound(number);
    if (after == m_tilesets.begin())
        return;
    const auto& [first, tileset] = *std::prev(after);
    const auto found = tileset.tiles.find(number - first);
    const TiledTileset::Tile tile = found == tileset.tiles.end() ? TiledTileset::Tile{} : found->second;
    const Vec2 size = tile.size == Vec2{} ? tileset.tileSize : tile.size;
    object.tileAnchor = anchorNamed(tileset.alignment);
    object.tileShift = {tileset.offset.x / std::max(size.x, 1.0), tileset.offset.y / std::max(size.y, 1.0)};
    if (object.size == Vec2{})
        object.size = size;
    if (object.className.isEmpty())
        object.className = tile.className;
    for (const TiledProperty& property : tile.properties)
        if (!findProperty(object.properties, property.name))
            setProperty(object.properties, property);
}

void TiledSources::listIn(TiledMap& map) const {
    map.sources = m_files;
    map.missingTemplates = m_missing;
}

} // namespace kekkai
