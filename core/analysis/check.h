#pragma once

#include "file_uses.h"
#include "problem.h"
#include "progress.h"
#include "world.h"

namespace kekkai {

/// Convex patches of ground, to shade on the canvas.
struct Shading {
    enum class Tone { Trap, Later, Open };

    struct Patch {
        int firstCorner = 0;
        int corners = 0;
        Tone tone = Tone::Open;
        double order = 0; ///< When it opens up, from 0 for at once to 1 for last.
    };

    std::vector<Vec2> corners;
    std::vector<Patch> patches;
    Vec2 spread; ///< The player covers each patch and this much round it.

    void add(std::span<const Vec2> patch, Tone tone, double order = 0);
};
struct Report {
    /// What the check could tell of clearing the level, besides its problems.
    enum class Outlook {
        Proven,
        Open,
        RoomEnough,
        NeedsMiss,
        Blocked,
        Sandbox,
        UpToMotion,
        UpToTiming,
        UpToFlags,
        TrapsUnknown,
        Unknown
    };

    Problems problems = {}; ///< Errors first. Intended warnings are still among them.
    /// What is open with these flags on, and what opens later. It may be null.
    std::function<Shading(std::span<const std::string> flagsOn)> reach = {};
    Outlook outlook = Outlook::Unknown;

    bool hasErrors() const { return !problems.empty() && problems.front().severity == Severity::Error; }
    Phrase outlookPhrase() const;
    /// Lets its sentences call actors by the names that they have.
    void giveNames(std::span<const Actor> actors);
};

/// An error is reported only where it is certain. A cancelled check gives a partial report.
Report check(const ScenePtr& shared, Progress& progress, const Start& start = {});

using FaultInFile = std::optional<QString> (*)(const AssetPtr&, Medium);
/// Adds a warning for each file that cannot serve, and for each name that nothing built in has. `faultIn` may decode.
void checkFiles(const Scene& scene, std::span<const FileUse> uses, const Assets& files, FaultInFile faultIn,
                Problems& problems);

// Its validators.
void checkPlayer(const Scene& scene, Problems& problems);
void checkFieldStart(const Scene& scene, Problems& problems);
void checkLeftovers(const Scene& scene, Problems& problems);
void checkFlags(const Scene& scene, Problems& problems);
void checkGaps(const Scene& scene, Problems& problems, const Progress& progress);
void checkField(const ScenePtr& scene, const Start& start, Report& report, const Progress& progress);
void checkEnclose(const ScenePtr& scene, const Start& start, Report& report, const Progress& progress);

} // namespace kekkai
