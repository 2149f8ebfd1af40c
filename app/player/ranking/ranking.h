#pragma once

#include "game_host.h"

#include <QDateTime>
#include <QDir>

namespace kekkai {

struct RankedRun {
    QString name;
    std::int64_t score = 0;
    int stage = 1;
    bool completed = false; ///< It reached the ending.
    std::int64_t ticks = 0;
    QDateTime date;
    std::vector<Replay> replays;
    QString file = {}; ///< Where it is kept, once it is.

    int firstStage() const { return replays.front().start.level.value_or(replays.front().start.stage); }
    auto standing() const { return standingOf(score, completed, firstStage(), stage, ticks); }
};

/// The finished games of one pack, on this machine. Each is a file of its own, written atomically, so neither a
/// crash nor a second copy of the program can spoil another.
class Ranking {
public:
    struct Table {
        std::vector<RankedRun> runs; ///< Best first.
        QStringList warnings;
    };

    explicit Ranking(const QString& packKey);

    /// Gives the run's file. Throws a FileError if it cannot be written.
    QString add(const RankedRun& run) const;
    /// A damaged file is renamed, so that it is kept but not met again.
    Table read() const;

private:
    QDir m_folder;
};

} // namespace kekkai
