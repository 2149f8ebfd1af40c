#pragma once

#include "change.h"

#include <QMap>

#include <functional>

namespace kekkai {

// Which actors write and read each flag.

bool writesFlags(const Actor& actor);
/// Its `sets`, `toggles` and `holds`.
Terms outputsOf(const Actor& actor);
/// Its `when` and `movesWhen`, and those of its messages.
Terms inputsOf(const Actor& actor);

using TermsEdit = std::function<void(Terms& terms)>;
void editOutputs(Actor& actor, const TermsEdit& edit);
void editInputs(Actor& actor, const TermsEdit& edit);

/// Places, rising.
struct FlagUse {
    std::vector<int> writers;
    std::vector<int> readers;
    bool canComeOn = false; ///< Some writer does more than turn it off.
};
using FlagUses = QMap<QString, FlagUse>;
FlagUses flagUsesIn(std::span<const Parts> parts);

void renameFlags(Actor& actor, const QHash<QString, QString>& names);
/// Renaming to a name that is in use merges the two.
Change renaming(const Level& level, const QString& from, const QString& to);

} // namespace kekkai
