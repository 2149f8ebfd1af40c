#pragma once

#include "json.h"
#include "json_parser.h"
#include "tiled_sources.h"

namespace kekkai {

/// Takes a map's tiles off the tape as they are parsed, and holds its objects to the limits.
class TmjWatcher : public JsonWatcher {
public:
    bool takes(Parents parents, Json element, std::int64_t index) override;
    /// Those that were in this list.
    std::vector<Cell> cellsOf(Json list) { return std::move(m_cells[list.place()]); }

private:
    std::map<std::uint32_t, std::vector<Cell>> m_cells;
    std::int64_t m_cellCount = 0;
    std::int64_t m_objects = 0;
    std::int64_t m_edges = 0;
};

TiledMap tmjFrom(Json document, TmjWatcher& watcher, const QDir& folder);
TiledObject parseTmjTemplate(const QByteArray& bytes, TiledSources& sources);
TiledTileset parseTmjTileset(const QByteArray& bytes, TiledSources& sources);
QByteArray tmjBytes(const TiledMap& map);

} // namespace kekkai
