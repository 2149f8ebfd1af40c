#pragma once

#include "check.h"
#include "solver.h"

namespace kekkai {

/// How one mode is checked and solved. The scene has a player.
struct ModeAnalysis {
    void (*checkStart)(const Scene& scene, Problems& problems); ///< Null if any start will do.
    void (*checkReach)(const ScenePtr& scene, const Start& start, Report& report, const Progress& progress);
    Solution (*solve)(const ScenePtr& scene, const Start& start, Budget& budget);
};

inline ModeAnalysis analysisOf(Mode mode) {
    switch (mode) {
    case Mode::Enclose:
        return {nullptr, checkEnclose, solveEnclose};
    case Mode::Field:
        break;
    }
    return {checkFieldStart, checkField, solveField};
}

} // namespace kekkai
