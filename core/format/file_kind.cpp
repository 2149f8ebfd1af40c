#include "file_kind.h"

#include "json_parser.h"

#include <QRegularExpression>

namespace kekkai {

namespace {

FileKind kindNamed(std::string_view format) {
    constexpr std::array<std::pair<const char*, FileKind>, 5> kinds{{{"kekkai-level", FileKind::Level},
                                                                     {"kekkai-pack", FileKind::Pack},
                                                                     {"kekkai-replay", FileKind::Replay},
                                                                     {"kekkai-run", FileKind::RankedRun},
                                                                     {"map", FileKind::TiledMap}}};
    for (const auto& [name, kind] : kinds)
        if (sameWord(format, name))
            return kind;
    return FileKind::Other;
}

/// Keeps only the first element of each list.
class Skimmer : public JsonWatcher {
    bool takes(Parents /*parents*/, Json /*element*/, std::int64_t index) override { return index > 0; }
};

} // namespace

bool isTiledMap(Json document) {
    return document.isObject() && !document.find("format") && document.find("tilewidth") && document.find("layers");
}

std::optional<FileKind> kindByOpening(const QByteArray& opening) {
    static const QRegularExpression named(
        QStringLiteral(R"-(\A\W*(?|"format"\s*:\s*"([^"]*)|"type": "(map)"|<[^>]*>\s*<(map)\s))-"));
    const QRegularExpressionMatch match = named.match(QString::fromUtf8(opening.left(256)));
    return match.hasMatch() ? std::optional(kindNamed(match.captured(1).toStdString())) : std::nullopt;
}

FileKind kindOf(const QByteArray& bytes) {
    if (const auto kind = kindByOpening(bytes))
        return *kind;
    try {
        Skimmer skimmer;
        const JsonTape tape = parseJson(bytes, &skimmer);
        const Json document = Json(tape).isArray() && Json(tape).size() > 0 ? Json(tape).begin() : Json(tape);
        if (isTiledMap(document))
            return FileKind::TiledMap;
        const auto format = document.find("format");
        return format ? kindNamed(format->rawText()) : FileKind::Other;
    } catch (const FileError&) {
        return FileKind::Other;
    }
}

} // namespace kekkai
