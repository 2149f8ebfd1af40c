#pragma once

#include "actor.h"

#include <QHash>
#include <QSet>

namespace kekkai {

/// The flags that an actor reads and writes, in a fixed order.
QStringList flagsOf(const Actor& actor);
/// Those that the actors at these rising places use, and no other does.
QSet<QString> flagsUsedOnlyBy(std::span<const Actor> actors, std::span<const int> places);

/// Names the flags that copies have of their own, by numbering the original's.
class FlagNumbers {
public:
    explicit FlagNumbers(std::span<const Actor> actors);
    QString copyOf(const QString& flag);

private:
    QSet<QString> m_taken;
    QHash<QString, int> m_last;
};

} // namespace kekkai
