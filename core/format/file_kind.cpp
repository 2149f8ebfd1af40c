#include "file_kind.h"

#include "formats.h"
#include "json_parser.h"

#include <QRegularExpression>

namespace kekkai {

namespace {

FileKind kindNamed(std::string_view format) {
    const std::array<std::pair<const char*, FileKind>, 5> kinds{{{levelFormat.name, FileKind::Level},
                                                                 {packFormat.name, FileKind::Pack},
                                                                 {replayFormat.name, FileKind::Replay},
                                                                 {"kekkai-run", FileKind::RankedRun},
                                                                 {"map", FileKind::TiledMap}}};
    for (const auto& [name, kind] : kinds)
        if (sameWord(format, name))
            return kind;
    return FileKind::Other;
}

class Skimmer : public JsonWatcher {
    bool takes(Parents parents, Json /*element*/, std::int64_t index) override {
        return parents.size() == 1 ? index > 0 : parents.size() > 2 || !parents[1].hasKey("levels");
    }
};

} // namespace

JsonTape outlineOf(const QByteArray& bytes) {
    Skimmer skimmer;
    return parseJson(bytes, &skimmer);
}

FileKind kindOf(Json document) {
    if (document.isArray() && document.size() > 0)
        return kindOf(document.begin());
    if (const auto format = document.find("format"))
        return kindNamed(format->rawText());
    return document.find("tilewidth") && document.find("layers") ? FileKind::TiledMap : FileKind::Other;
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
        return kindOf(Json(outlineOf(bytes)));
    } catch (const FileError&) {
        return FileKind::Other;
    }
}

} // namespace kekkai
