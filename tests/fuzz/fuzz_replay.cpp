#include "level.h"
#include "replay_json.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) {
    using namespace kekkai;
    std::vector<Replay> replays;
    try {
        replays = parseReplays(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size))).content;
    } catch (const FileError&) {
        return 0;
    }
    if (parseReplays(replayBytes(replays)).content != replays)
        qFatal("Saving changed the replay.");
    replays.front().truncate(20);
    for (const Mode mode : {Mode::Field, Mode::Enclose})
        playedOut(sceneOf(Level::blank(mode)), replays.front());
    return 0;
}
