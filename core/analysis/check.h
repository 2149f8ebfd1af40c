#pragma once

#include "file_uses.h"
#include "problem.h"
#include "progress.h"

namespace kekkai {

/// Convex patches of ground, to shade on the canvas.
struct Shading {
    struct Patch {
        int firstCorner = 0;
        int corners = 0;
        bool trap = false;
    };

    std::vector<Vec2> corners;
    std::vector<Patch> patches;
    Vec2 spread; ///< The player covers each patch and this much round it.

    void add(std::span<const Vec2> patch, bool trap);
};

struct Report {
    /// What the check could tell of clearing the level, besides its problems.
    enum class Outlook { Open, Blocked, Sandbox, UpToMovingWalls, UpToFlags, Unknown };

    Problems problems; ///< Errors first. Intended warnings are still among them.
    Shading reach;
    Outlook outlook = Outlook::Unknown;

    bool hasErrors() const { return !problems.empty() && problems.front().severity == Severity::Error; }
    Phrase outlookPhrase() const;
};

/// An error is reported only where it is certain. A cancelled check gives a partial report.
Report check(const Scene& scene, Progress& progress);

/// Adds a warning for each file that cannot serve, and for each name that nothing built in has. `faultIn` may decode.
void checkFiles(const Scene& scene, std::span<const FileUse> uses, const Assets& files,
                std::optional<QString> (*faultIn)(const AssetPtr&, Medium), Problems& problems);

// Its validators.
void checkPlayer(const Scene& scene, Problems& problems);
void checkFieldStart(const Scene& scene, Problems& problems);
void checkLeftovers(const Scene& scene, Problems& problems);
void checkFlags(const Scene& scene, Problems& problems);
void checkGaps(const Scene& scene, Problems& problems, const Progress& progress);
void checkField(const Scene& scene, Report& report, const Progress& progress);
void checkEnclose(const Scene& scene, Report& report, const Progress& progress);

} // namespace kekkai
