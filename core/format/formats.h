#pragma once

#include "json.h"
#include "pack.h"
#include "replay.h"

namespace kekkai {

/// The history of one stored format. Its version is 1, and one more for each migration.
template <class Content>
struct Format {
    /// Turns what was read as one version into what the next would have held.
    using Migration = void (*)(Content& content);

    const char* name = "";
    std::vector<Migration> migrations = {};

    int version() const { return 1 + static_cast<int>(migrations.size()); }
    void migrate(Content& content, int from) const {
        for (int step = from; step < version(); ++step)
            migrations[step - 1](content);
    }
    /// Gives the document's version. Refuses one of another format, or of a newer version.
    int check(Json document) const;
    void writeHead(JsonWriter& out) const {
        out.key("format").string(name);
        out.key("version").number(version());
    }
};

int checkFormat(Json document, const char* format, int newestVersion);

template <class Content>
int Format<Content>::check(Json document) const {
    return checkFormat(document, name, version());
}

extern const Format<Level> levelFormat;
extern const Format<Pack> packFormat;
extern const Format<Replay> replayFormat;

} // namespace kekkai
