#pragma once

#include "actor_json.h"
#include "file_kind.h"
#include "formats.h"
#include "json_parser.h"

#include <QHash>

#include <map>

namespace kekkai {

/// Turns actors into values as the parser reaches them, for a level alone or for each level inside a pack.
class LevelReader : public JsonWatcher {
public:
    /// `bytes` are what is being parsed.
    explicit LevelReader(const QByteArray& bytes) : m_bytes(bytes) {}

    bool takes(Parents parents, Json element, std::int64_t index) override;
    /// `object` is the whole document, or the pack's entry at `entry`.
    Level levelFrom(Json object, std::int64_t entry = whole);
    /// For a part of a level, whose references are cleared where they lead out of it.
    void allowOuterReferences() { m_outerReferences = true; }
    std::int64_t actorCount() const { return m_actors; }
    UnknownKeys& unknown() { return m_unknown; }
    QStringList warnings() const { return m_unknown.warnings() + m_warnings; }

private:
    static constexpr std::int64_t whole = -1;
    struct ActorsRead {
        std::vector<Actor> actors; ///< Each `layer` is 0, or one more than a place in `layers`.
        QStringList layers;
        QHash<QString, int> layerPlaces;
    };

    /// The object if it has shown its format and version by now, or else the same one in the file's outline.
    Json headOf(Json object, std::int64_t entry);
    void addActor(ActorsRead& read, Json object);
    void placeOnLayers(ActorsRead& read, Header& header);

    const QByteArray& m_bytes;
    std::optional<JsonTape> m_outline;
    std::vector<Json> m_outlineLevels;
    std::optional<FileKind> m_kind;
    bool m_outerReferences = false;
    std::map<std::int64_t, ActorsRead> m_read;
    std::int64_t m_entry = 0;
    std::int64_t m_actors = 0;
    std::int64_t m_edges = 0;

    UnknownKeys m_unknown;
    QStringList m_warnings;
};

Loaded<Level> parseLevel(const QByteArray& bytes);
/// The same for what was copied from a level.
Loaded<Level> parseFragment(const QByteArray& bytes);
/// `embedded` are the files that go inside it, and `more` are members that are not its own.
void writeLevel(JsonWriter& out, const Level& level, const Assets& embedded = {}, const JsonMembers& more = {});
QByteArray levelBytes(const Level& level, const Assets& embedded = {});

} // namespace kekkai
