#pragma once

#include "progress.h"
#include "replay.h"
#include "text.h"

#include <QDeadlineTimer>

namespace kekkai {

struct Solution {
    enum class Verdict { Solved, Impossible, NoGoal, OutOfTime, Cancelled };

    Verdict verdict = Verdict::OutOfTime;
    Replay replay; ///< When solved: stamped, and ending on the tick that clears the level.

    QString message() const;
};

constexpr int defaultSolverSeconds = 30;

/// Searches with the real tick for keys that clear the level without a miss.
Solution solve(const ScenePtr& scene, const Start& start, double seconds, Progress& progress);

/// The time allowed, and the user's patience.
class Budget {
public:
    Budget(double seconds, Progress& progress)
        : m_milliseconds(seconds * 1000), m_deadline(static_cast<qint64>(m_milliseconds)), m_progress(progress) {}
    bool isSpent();
    const Progress& progress() const { return m_progress; }

private:
    double m_milliseconds;
    QDeadlineTimer m_deadline;
    Progress& m_progress;
};

// The search for each mode. Each gives any verdict but Cancelled.
Solution solveField(const ScenePtr& scene, const Start& start, Budget& budget);
Solution solveEnclose(const ScenePtr& scene, const Start& start, Budget& budget);

} // namespace kekkai
