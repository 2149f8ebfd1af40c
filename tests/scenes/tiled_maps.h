#pragma once

#include "files.h"
#include "random.h"

#include <QTemporaryDir>

namespace kekkai {

/// A folder for a Tiled map and what it names. Texts have single quotation marks. It starts with "sheet.png": four
/// rows of four tiles of 16 px, each unlike its own mirror image, of which the last row is partly clear.
struct MapFolder : QTemporaryDir {
    MapFolder();

    void put(const QString& name, QByteArray text) const;
    /// Writes "a.tmx", of 20 by 15 tiles of 16 px unless `layout` says otherwise, and gives its path.
    QString putMap(const QByteArray& content, const QByteArray& layout = {}) const;
    Loaded<Opened> open(const QByteArray& content, const QByteArray& layout = {},
                        const ImportChoices& choices = {}) const {
        return loadAny(putMap(content, layout), choices);
    }
    Level level(const QByteArray& content, const QByteArray& layout = {}, const ImportChoices& choices = {}) const {
        return std::get<Level>(open(content, layout, choices).content.content);
    }
};

/// Of "sheet.png", from tile 1.
QByteArray tilesetTmx(const QByteArray& tiles = {}, const QByteArray& attributes = {});
QByteArray csvOf(std::span<const Cell> cells);
QByteArray tileLayerTmx(const QByteArray& name, int columns, std::span<const Cell> cells,
                        const QByteArray& attributes = {});
/// A row for each line. A digit is that tile, and anything else none.
QByteArray tileLayerTmx(const QByteArray& name, const QByteArrayList& rows, const QByteArray& attributes = {});
/// A square map's tileset and four layers: ground, rock, trees with trunks, and treetops.
/// With `noisy`, the rock is single tiles, and otherwise the walls of rooms.
QByteArray countryTmx(int side, bool noisy);

} // namespace kekkai
