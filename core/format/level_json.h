#pragma once

#include "actor_json.h"
#include "file_kind.h"
#include "json_parser.h"

#include <QHash>

#include <map>

namespace kekkai {

constexpr const char* levelFormat = "kekkai-level";
/// Turns actors into values as the parser reaches them, for a level alone or for each level inside a pack.
class LevelReader : public JsonWatcher {
public:
    explicit LevelReader(FileKind kind) : m_inPack(kind == FileKind::Pack) {}

    bool takes(Parents parents, Json element, std::int64_t index) override;
    /// `object` is the whole document, or the pack's entry at `entry`.
    Level levelFrom(Json object, std::int64_t entry = whole);
    UnknownKeys& unknown() { return m_unknown; }
    QStringList warnings() const { return m_unknown.warnings() + m_warnings; }

private:
    static constexpr std::int64_t whole = -1;
    struct ActorsRead {
        std::vector<Actor> actors; ///< Each `layer` is 0, or one more than a place in `layers`.
        QStringList layers;
        QHash<QString, int> layerPlaces;
    };

    void addActor(ActorsRead& read, Json object);
    void placeOnLayers(ActorsRead& read, Header& header);

    bool m_inPack;
    std::map<std::int64_t, ActorsRead> m_read;
    std::int64_t m_entry = 0;
    std::int64_t m_actors = 0;
    std::int64_t m_edges = 0;
    std::optional<FileError> m_firstError;
    UnknownKeys m_unknown;
    QStringList m_warnings;
};

Loaded<Level> parseLevel(const QByteArray& bytes);
/// Each line after the first begins with `indent`. There is no line break at the end.
void appendLevel(QByteArray& out, const Level& level, const QByteArray& indent);
QByteArray levelBytes(const Level& level);

} // namespace kekkai
