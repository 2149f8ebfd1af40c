#pragma once

#include "change.h"
#include "remark.h"
#include "scene.h"

#include <functional>

namespace kekkai {

enum class Code {
    NoPlayer,
    ExtraPlayer,
    StartInWall,
    ZeroLength,
    Duplicate,
    Gap,
    Unused,
    Unreachable,
    Trap,
    MissingLevel,
    FlagNeverSet,
    FlagNeverRead,
    MissingFile,
    SealedRoom,
    Softlock,
    Skippable,
    NoGoal,
    NotSolved,
    BrokenExit,
    UnreachedLevel,
    UnreachedEnding,
    MissingLanguage
};
enum class Severity { Error, Warning };

/// As in `kekkai check --json` and in "intended".
const char* keyOf(Code code);

struct Problem {
    struct Cure {
        Phrase label;
        /// Only for the revision of the level that was checked.
        std::function<Change(const Level&)> change;
    };

    Code code = Code::NoPlayer;
    Severity severity = Severity::Warning;
    Phrase phrase;
    Vec2 at;
    std::vector<int> actors; ///< Places in the level.
    std::optional<Cure> cure = {};
    std::vector<double> figures = {}; ///< For the phrase's %1, %2,
    QStringList names = {};           ///< or else these.

    Remarks remarks = {}; ///< They follow the phrase.
    /// The lasting flags that the level must be begun with, if it does not arise with all that it can be.
    std::optional<std::vector<std::string>> onlyWith = {};

    QString message() const;
    /// A warning that the designer has waved through, on one of its actors or else on the level.
    bool isIntended(const Level& level) const;
    Change markIntended(const Level& level) const;
};

using Problems = std::vector<Problem>;

Problem::Cure removing(int place);

} // namespace kekkai
