#include "copy_flags.h"

#include "flag_uses.h"

#include <QRegularExpression>

namespace kekkai {

QStringList flagsOf(const Actor& actor) {
    QStringList flags;
    for (const Term& term : inputsOf(actor) + outputsOf(actor))
        flags << term.flag;
    return flags;
}

CopyFlags::CopyFlags(std::span<const Actor> actors) {
    for (const Actor& actor : actors)
        for (const QString& flag : flagsOf(actor))
            ++m_uses[flag];
}

QSet<QString> CopyFlags::usedOnlyBy(std::span<const Actor> actors, std::span<const int> places) const {
    QHash<QString, int> uses;
    QSet<QString> flags;
    for (const int place : places)
        for (const QString& flag : flagsOf(actors[place]))
            if (++uses[flag] >= m_uses.value(flag))
                flags << flag;
    return flags;
}

QString CopyFlags::copyOf(const QString& flag) {
    static const QRegularExpression numbered(QStringLiteral(" \\d+$"));
    const QString stem = QString(flag).remove(numbered);
    int& number = m_last[stem];
    QString name;
    do {
        number = std::max(number, 1) + 1;
        name = stem + u' ' + QString::number(number);
    } while (m_uses.contains(name));
    return name;
}

} // namespace kekkai
