#pragma once

#include "actor.h"

#include <QHash>
#include <QSet>

namespace kekkai {

/// The flags that an actor reads and writes, in a fixed order.
QStringList flagsOf(const Actor& actor);

/// Tells which flags a copy has of its own, and names them by numbering the original's.
class CopyFlags {
public:
    explicit CopyFlags(std::span<const Actor> actors);

    /// Those that the actors at these places use, and no other does.
    QSet<QString> usedOnlyBy(std::span<const Actor> actors, std::span<const int> places) const;
    QString copyOf(const QString& flag);

private:
    QHash<QString, int> m_uses;
    QHash<QString, int> m_last;
};

} // namespace kekkai
