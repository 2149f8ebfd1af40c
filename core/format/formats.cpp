#include "formats.h"

#include "json_fields.h"
#include "migrations.h"
#include "run_json.h"

namespace kekkai {

const Format<Level> levelFormat{"kekkai-level", {levelToVersion2}};
const Format<Pack> packFormat{"kekkai-pack", {packToVersion2}};
/// Version 2 only adds the flags of the start.
const Format<Replay> replayFormat{replayFormatName, {[](Replay& replay) { replay.start.flags.clear(); }}};

int checkFormat(Json document, const char* format, int newestVersion) {
    const auto found = document.object().find("format");
    if (!found)
        throw FileError(Tr::tr("\"format\" is missing. This file should have \"format\": \"%1\".").arg(format));
    if (found->kind() != Json::Kind::String || !sameWord(found->rawText(), format))
        found->refuse(u'"' + QString(format) + u'"');
    const double version = numberIn(document.need("version"), {1, limits::wholeNumber}, true);
    if (version > newestVersion)
        throw FileError(
            Tr::tr("The file is of version %1, which is newer than this Kekkai can read (%2). Update Kekkai.")
                .arg(numberText(version))
                .arg(newestVersion));
    return static_cast<int>(version);
}

} // namespace kekkai
