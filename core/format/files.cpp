#include "files.h"

#include "level_painter.h"
#include "pack_json.h"
#include "tiled/tiled_level.h"
#include "tiled/tmj.h"
#include "tiled/tmx.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace kekkai {

namespace {

/// Also drops a Tiled map's tiles as they are read, and counts its objects.
class AnyReader : public LevelReader {
public:
    bool takes(Parents parents, Json element, std::int64_t index) override {
        if (parents.size() < 4 || !parents[1].hasKey("layers"))
            return LevelReader::takes(parents, element, index);
        if (parents.back().hasKey("objects"))
            refuseIf(faultInTotals(++m_objects, 0));
        if (parents.back().hasKey("polygon") || parents.back().hasKey("polyline"))
            refuseIf(faultInTotals(0, m_edges += index > 0 ? 1 : 0));
        return parents.back().hasKey("data");
    }

private:
    std::int64_t m_objects = 0;
    std::int64_t m_edges = 0;
};

Loaded<Opened> imported(const TiledMap& map) {
    Loaded<Level> loaded = levelFrom(map);
    return {{std::move(loaded.content), true}, loaded.warnings};
}

QByteArray pngBytes(const Level& level) {
    constexpr double longestSide = 4096;
    const double scale = std::min(2.0, longestSide / std::max(level.header.width, level.header.height));
    QBuffer buffer;
    pictureOf(level.header, level.parts(), (QSizeF(level.header.width, level.header.height) * scale).toSize())
        .save(&buffer, "PNG");
    return buffer.data();
}

QByteArray svgBytes(const Level& level) {
    QBuffer buffer;
    QSvgGenerator svg;
    const QSizeF size(level.header.width, level.header.height);
    svg.setOutputDevice(&buffer);
    svg.setViewBox(QRectF({}, size));
    // Some versions of Qt escape the title and some do not, so it is put in afterwards.
    svg.setTitle(QStringLiteral("%title"));
    svg.setDescription(QStringLiteral("Kekkai"));
    QPainter painter(&svg);
    paintWholeLevel(painter, toVec(size), level.header, level.parts());
    painter.end();
    return buffer.buffer().replace("%title", xmlSafe(shown(level.header.name)).toHtmlEscaped().toUtf8());
}

} // namespace

Loaded<Opened> parseAny(const QByteArray& bytes, const QDir& folder) {
    if (looksLikeXml(bytes))
        return imported(parseTmx(bytes, folder));
    AnyReader reader;
    const JsonTape tape = parseJson(bytes, &reader);
    const Json document = Json(tape).object();
    if (isTiledMap(document))
        return imported(tmjFrom(document, folder));
    Loaded<Opened> loaded;
    const auto format = document.find("format");
    if (format && sameWord(format->rawText(), packFormat))
        loaded.content.content = packFrom(document, reader, folder, loaded.warnings);
    else
        loaded.content.content = reader.levelFrom(document);
    loaded.warnings += reader.warnings();
    return loaded;
}

Loaded<Opened> loadAny(const QString& path) {
    return loadWith(path, [&](const QByteArray& bytes) { return parseAny(bytes, QFileInfo(path).dir()); });
}

Loaded<Level> loadLevel(const QString& path) {
    Loaded<Opened> loaded = loadAny(path);
    Level* level = std::get_if<Level>(&loaded.content.content);
    if (!level)
        throw FileError(QDir::toNativeSeparators(path) + QStringLiteral(": ") +
                        Tr::tr("This is a pack, but one level is needed here."));
    return {std::move(*level), loaded.warnings};
}

Loaded<Pack> loadPack(const QString& path) {
    Loaded<Opened> loaded = loadAny(path);
    if (Level* level = std::get_if<Level>(&loaded.content.content))
        return {Pack::of(std::move(*level)), loaded.warnings};
    auto& pack = std::get<Pack>(loaded.content.content);
    if (pack.levels.empty())
        throw FileError(QDir::toNativeSeparators(path) + QStringLiteral(": ") + Tr::tr("The pack has no levels."));
    return {std::move(pack), loaded.warnings};
}

void exportPack(const Pack& pack, const QString& path) {
    const QByteArray bytes = packBytes(pack, PackLevels::Inside);
    within([&] { return QDir::toNativeSeparators(path); },
           [&] {
               if (QFileInfo(path).suffix().toLower() != u"json")
                   throw FileError(Tr::tr("A pack can only be written as .json."));
               // Levels that are each within the limits may be past them together.
               parseAny(bytes, {});
           });
    writeBytes(path, bytes);
}

void exportLevel(const Level& level, const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == u"json")
        writeBytes(path, levelBytes(level));
    else if (suffix == u"tmj")
        writeBytes(path, tmjBytes(tiledMapOf(level)));
    else if (suffix == u"tmx")
        writeBytes(path, tmxBytes(tiledMapOf(level)));
    else if (suffix == u"svg")
        writeBytes(path, svgBytes(level));
    else if (suffix == u"png")
        writeBytes(path, pngBytes(level));
    else
        throw FileError(QDir::toNativeSeparators(path) + QStringLiteral(": ") +
                        Tr::tr("The name must end in .json, .tmj, .tmx, .svg or .png."));
}

} // namespace kekkai
