#pragma once

#include "json.h"
#include "json_syntax.h"
#include "level_limits.h"

namespace kekkai {

/// Lets a reader see values as they are parsed, so that a limit bites before the rest of the file is read.
class JsonWatcher {
public:
    /// The containers round a value, outermost first. They hold what has been read so far.
    using Parents = std::span<const Json>;

    virtual ~JsonWatcher() = default;
    /// Called for each finished value in an array, with its index. Returning true takes it off the tape.
    virtual bool takes(Parents parents, Json element, std::int64_t index) = 0;
};

/// The text on one line, if it is JSON within that depth.
std::optional<QByteArray> asJson(const QString& text, int deepestNesting = limits::nesting);

/// Refuses bad syntax by line and column, a key given twice, and nesting deeper than `deepestNesting`.
JsonTape parseJson(const QByteArray& bytes, JsonWatcher* watcher = nullptr, int deepestNesting = limits::nesting);

} // namespace kekkai
