#include "tiled_sources.h"

#include "disk.h"
#include "json.h"
#include "tmj.h"
#include "tmx.h"

#include <QBuffer>
#include <QImageReader>

namespace kekkai {

namespace {

/// In points, by the memory that it takes.
constexpr size_t propertyWeight = 4;

void measure(TiledImage& image, const QDir& folder) {
    if (image.size != Vec2{} || !image.isSet())
        return;
    QBuffer held(&image.bytes);
    const QFileInfo file(folder.filePath(image.path));
    const QSize size =
        image.path.isEmpty()
            ? QImageReader(&held).size()
            : (file.isFile() && file.suffix().toLower() != u"svg" ? QImageReader(file.filePath()).size() : QSize());
    image.size = size.isEmpty() ? Vec2{} : Vec2{1.0 * size.width(), 1.0 * size.height()};
}

} // namespace

QString TiledSources::pathOf(const QString& path) const {
    const QString slashed = QString(path).replace(u'\\', u'/');
    return m_prefix.isEmpty() || path.isEmpty() || QDir::isAbsolutePath(slashed)
               ? slashed
               : QDir::cleanPath(m_prefix + u'/' + slashed);
}

TiledSources TiledSources::beside(const QString& path) const {
    TiledSources inner(m_folder);
    inner.m_prefix = QFileInfo(pathOf(path)).path();
    inner.m_depth = m_depth + 1;
    inner.m_loaded = m_loaded;
    return inner;
}

void TiledSources::take(const TiledSources& inner) {
    m_files += inner.m_files;
    m_warnings += inner.m_warnings;
    m_loaded.insert(inner.m_loaded);
}

void TiledSources::countCopies(size_t count) {
    if ((m_copies += count) > limits::edges)
        throw FileError(
            Tr::tr("Its objects take more points and properties from tiles and templates than the limit of %L1.")
                .arg(limits::edges));
}

TiledObject TiledSources::loadTemplate(const QString& path) {
    const TiledObject& object = templateAt(path);
    countCopies(object.points.size() + propertyWeight * object.properties.size());
    return object;
}

const TiledObject& TiledSources::templateAt(const QString& path) {
    // Only a map's own objects have templates.
    if (m_depth > 0 || m_templates.contains(path))
        return m_templates[path];
    const QString file = m_folder.filePath(pathOf(path));
    if (!QFileInfo::exists(file)) {
        m_warnings << Tr::tr("The template \"%1\" is missing, so its objects have only what the map itself gives them.")
                          .arg(excerpt(path));
        return m_templates[path];
    }
    TiledSources inner = beside(path);
    m_templates.insert(path, within([&] { return Tr::tr("template \"%1\"").arg(excerpt(path)); },
                                    [&] {
                                        const QByteArray bytes = readBytes(file);
                                        return looksLikeXml(bytes) ? parseTmxTemplate(bytes, inner)
                                                                   : parseTmjTemplate(bytes, inner);
                                    }));
    m_files << file;
    take(inner);
    return m_templates[path];
}

void TiledSources::addTileset(std::uint32_t firstTile, TiledTileset tileset) {
    measure(tileset.image, m_folder);
    for (auto& tile : tileset.tiles)
        measure(tile.second.image, m_folder);
    if (tileset.columns == 0) {
        const double fit = (tileset.image.size.x - tileset.margin + tileset.spacing) /
                           std::max(1.0, tileset.tileSize.x + tileset.spacing);
        tileset.columns = static_cast<int>(std::clamp<double>(fit, 1, limits::pictureSide));
    }
    m_tilesets[firstTile] = std::make_shared<const TiledTileset>(std::move(tileset));
}

void TiledSources::loadTileset(std::uint32_t firstTile, const QString& path) {
    const QString file = QDir::cleanPath(m_folder.filePath(pathOf(path)));
    if (m_loaded.contains(file))
        return void(m_tilesets[firstTile] = m_loaded[file]);
    TiledSources inner = beside(path);
    try {
        const QByteArray bytes = readBytes(m_files.emplace_back(file));
        addTileset(firstTile, looksLikeXml(bytes) ? parseTmxTileset(bytes, inner) : parseTmjTileset(bytes, inner));
    } catch (const FileError& error) {
        m_warnings << Tr::tr("The tileset \"%1\" cannot be used, so its tiles are not drawn, and have no shapes or "
                             "properties. %2")
                          .arg(excerpt(path), error.message());
        addTileset(firstTile, {});
    }
    m_loaded[file] = m_tilesets[firstTile];
}

void TiledSources::giveTile(TiledObject& object, Cell cell) {
    const TiledTile found = tileNumbered(m_tilesets, cell.number());
    object.shape = TiledObject::Shape::Tile;
    object.tileset = found.tileset;
    object.tile = cell.renumbered(found.id);
    if (!found.tileset)
        return;
    const TiledTileset::Tile& tile = found.tileset->tile(found.id);
    if (object.size == Vec2{})
        object.size = found.tileset->partOf(found.id).size();
    if (object.className.isEmpty())
        object.className = tile.className;
    countCopies(propertyWeight * tile.properties.size());
    const TiledProperties own = object.properties;
    std::ranges::copy_if(tile.properties, std::back_inserter(object.properties),
                         [&](const TiledProperty& property) { return !findProperty(own, property.name); });
}

void TiledSources::listIn(TiledMap& map) const {
    map.tilesets = m_tilesets;
    map.sources = m_files;
    map.warnings = m_warnings.mid(0, 20);
}

} // namespace kekkai
