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

QSet<QString> flagsUsedOnlyBy(std::span<const Actor> actors, std::span<const int> places) {
    QSet<QString> flags;
    for (const int place : places)
        for (const QString& flag : flagsOf(actors[place]))
            flags << flag;
    for (int place = 0; place < std::ssize(actors) && !flags.empty(); ++place)
        if (!std::binary_search(places.begin(), places.end(), place))
            for (const QString& flag : flagsOf(actors[place]))
                flags.remove(flag);
    return flags;
}

FlagNumbers::FlagNumbers(std::span<const Actor> actors) {
    for (const Actor& actor : actors)
        for (const QString& flag : flagsOf(actor))
            m_taken << flag;
}

QString FlagNumbers::copyOf(const QString& flag) {
    static const QRegularExpression numbered(QStringLiteral(" \\d+$"));
    const QString stem = QString(flag).remove(numbered);
    int& number = m_last[stem];
    QString name;
    do {
        number = std::max(number, 1) + 1;
        name = stem + u' ' + QString::number(number);
    } while (m_taken.contains(name));
    return name;
}

} // namespace kekkai
