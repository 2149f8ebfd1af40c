#pragma once

#include "check_in_pack.h"

namespace kekkai {

/// In the order of how much is wrong. Unproven has no problem, but neither the check nor the solver has cleared it.
enum class LevelVerdict { Proven, Unproven, Warning, NoGoal, Error };

struct PackReport {
    struct Finding {
        Problem problem;                  ///< Its actors are those of the level that it is about.
        std::optional<Destination> about; ///< With none, the pack as a whole.

        /// After the name of what it is about, unless it gives that itself.
        QString textIn(const Pack& pack) const;
    };

    std::vector<Finding> findings; ///< Errors first, and none that is intended.
    std::vector<LevelVerdict> verdicts;
    std::vector<Report::Outlook> outlooks;

    bool hasErrors() const { return !findings.empty() && findings.front().problem.severity == Severity::Error; }
};

/// Checks a pack's levels and the ways between them. It remembers each level's report while that level lasts.
class PackChecker {
public:
    /// `faultIn` is as for `checkFiles`. Each level is also solved, for `solverSeconds` at most, unless that is 0.
    PackChecker(FaultInFile faultIn, double solverSeconds) : m_faultIn(faultIn), m_solverSeconds(solverSeconds) {}

    /// A cancelled check gives a partial report.
    PackReport check(const std::shared_ptr<const Pack>& pack, Progress& progress);

private:
    struct Known {
        std::weak_ptr<const Level> level;
        PlaceInPack place;
        Problems problems = {};
        Report::Outlook outlook = Report::Outlook::Unknown;
        bool isProven = false;
    };

    Known checkLevel(const std::shared_ptr<const Level>& level, const PlaceInPack& place, Progress& progress) const;

    FaultInFile m_faultIn;
    double m_solverSeconds;
    RouteFinder m_routes;
    std::vector<Known> m_known;
};

// Its validators.
void checkExits(const Pack& pack, const Routes& routes, std::vector<PackReport::Finding>& findings);
void checkLastingFlags(const Pack& pack, std::vector<PackReport::Finding>& findings);
/// A pack that is all in one language lacks none.
void checkLanguages(const Pack& pack, std::vector<PackReport::Finding>& findings);

} // namespace kekkai
