#pragma once

#include "json.h"
#include "replay.h"

namespace kekkai {

/// A file holds one replay, or a list of them for a run through a pack. The result is never empty.
Loaded<std::vector<Replay>> parseReplays(const QByteArray& bytes);
std::vector<Replay> replaysFrom(Json document, QStringList& warnings);

/// One replay is written alone, and more as a list.
void writeReplays(JsonWriter& out, std::span<const Replay> replays);
QByteArray replayBytes(std::span<const Replay> replays);

/// Sixteen hexadecimal digits.
QString digestText(std::uint64_t digest);

/// The members "x" and "y".
void writePoint(JsonWriter& out, Vec2 point);
void writeNames(JsonWriter& out, const std::vector<std::string>& names);

} // namespace kekkai
