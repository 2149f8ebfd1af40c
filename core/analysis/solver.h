#pragma once

#include "problem.h"
#include "progress.h"
#include "replay.h"
#include "text.h"

#include <QDeadlineTimer>

namespace kekkai {

struct Solution {
    enum class Verdict { Solved, Impossible, NoGoal, NotFound, Cancelled };

    Verdict verdict = Verdict::NotFound;
    /// Stamped. When solved, it ends on the tick that does it. When not found, it is the run that got farthest.
    Replay replay = {};
    std::optional<Code> doom = {}; ///< What it was to lead into, if it was not to clear the level.
    std::optional<Vec2> stuckAt = {};
    Remarks remarks = {};
    int seedsCleared = 0; ///< These two are for Enclose.
    int seedsTried = 0;

    QString message() const;
};
constexpr int defaultSolverSeconds = 30;

/// Searches with the real tick for keys that clear the level without a miss.
Solution solve(const ScenePtr& scene, const Start& start, double seconds, Progress& progress);

/// Searches for keys that lead into a trap or a softlock of a Field level: any, or the one that is blamed on `cause`.
/// Impossible means that there is none.
Solution solveInto(const ScenePtr& scene, const Start& start, Code doom, std::optional<int> cause, double seconds,
                   Progress& progress);

/// The time allowed, and the user's patience.
class Budget {
public:
    Budget(double seconds, Progress& progress, bool showsProgress = true)
        : m_milliseconds(showsProgress ? seconds * 1000 : 0), m_deadline(static_cast<qint64>(seconds * 1000)),
          m_progress(progress) {}
    bool isSpent();
    double secondsLeft() const { return static_cast<double>(m_deadline.remainingTime()) / 1000; }
    /// For a part of the work, which may take this long at most.
    Budget part(double seconds) const { return {std::min(seconds, secondsLeft()), m_progress, false}; }
    const Progress& progress() const { return m_progress; }

private:
    double m_milliseconds;
    QDeadlineTimer m_deadline;
    Progress& m_progress;
};

// The search for each mode. Each gives any verdict but Cancelled.
Solution solveField(const ScenePtr& scene, const Start& start, Budget& budget);
Solution solveFieldInto(const ScenePtr& scene, const Start& start, Code doom, std::optional<int> cause, Budget& budget);
Solution solveEnclose(const ScenePtr& scene, const Start& start, Budget& budget);

} // namespace kekkai
