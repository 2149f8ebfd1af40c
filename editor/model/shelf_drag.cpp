#include "shelf_drag.h"

#include "file_uses.h"
#include "level_json.h"

namespace kekkai {

namespace {

const QString shelfType = QStringLiteral("application/x-kekkai-shelf");

} // namespace

QMimeData* mimeDataOf(const Level& item) {
    auto* data = new QMimeData;
    data->setData(shelfType, levelBytes(item, usedFiles(item)));
    return data;
}

std::optional<Level> shelfItemIn(const QMimeData& data) {
    try {
        return data.hasFormat(shelfType) ? std::optional(parseLevel(data.data(shelfType)).content) : std::nullopt;
    } catch (const FileError&) {
        // It may be from a newer Kekkai.
        return std::nullopt;
    }
}

} // namespace kekkai
