#include "typed_numbers.h"

#include <QLocale>
#include <QRegularExpression>

namespace kekkai {

namespace {

/// What a Japanese input method makes of the keys for ASCII digits and signs, put back.
QString halfWidth(const QString& typed) {
    return typed.normalized(QString::NormalizationForm_KC)
        .replace(u'ー', u'-')
        .replace(u'−', u'-')
        .replace(u'。', u'.')
        .replace(u'、', u',')
        .trimmed();
}

} // namespace

std::optional<double> parseNumber(const QString& typed) {
    static const QRegularExpression unit(QStringLiteral("\\s*(px/[s秒]|°/[s秒]|px|[s秒°%])$"));
    static const QRegularExpression grouped(QStringLiteral("^[-+]?[1-9]\\d{0,2}(,\\d{3})+(\\.\\d*)?$"));
    QString digits = halfWidth(typed).remove(unit);
    // "1,000" is a thousand, except where the user's own decimal mark is the comma.
    const bool commaGroups = grouped.match(digits).hasMatch() && (QLocale::system().decimalPoint() != u"," ||
                                                                  digits.count(u',') > 1 || digits.contains(u'.'));
    bool valid = false;
    const double value = digits.replace(u',', commaGroups ? QString() : QStringLiteral(".")).toDouble(&valid);
    return valid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<Vec2> parsePoint(const QString& typed) {
    static const QRegularExpression spaced(QStringLiteral("\\s*;\\s*|\\s*,\\s+|\\s+"));
    QStringList halves = halfWidth(typed).split(spaced);
    if (halves.size() == 1)
        halves = halves[0].split(u',');
    const auto x = parseNumber(halves[0]);
    const auto y = halves.size() == 2 ? parseNumber(halves[1]) : std::nullopt;
    return x && y ? std::optional(Vec2{*x, *y}) : std::nullopt;
}

} // namespace kekkai
