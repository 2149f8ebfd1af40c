#pragma once

#include "json.h"
#include "replay.h"

namespace kekkai {

/// A file holds one replay, or a list of them for a run through a pack. The result is never empty.
Loaded<std::vector<Replay>> parseReplays(const QByteArray& bytes);
std::vector<Replay> replaysFrom(Json document, QStringList& warnings);

QByteArray replayBytes(std::span<const Replay> replays);

/// Sixteen hexadecimal digits.
QString digestText(std::uint64_t digest);

} // namespace kekkai
