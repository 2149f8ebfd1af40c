#include "terms.h"

namespace kekkai {

namespace {

bool beginsWithMark(const QString& text) {
    return text.startsWith(u'!') || text.startsWith(u'！');
}

} // namespace

Term termOf(const QString& text) {
    const QString whole = text.trimmed().normalized(QString::NormalizationForm_C);
    return beginsWithMark(whole) ? Term{whole.mid(1).trimmed(), false} : Term{whole, true};
}

QString textOf(const Term& term) {
    return term.on ? term.flag : u'!' + term.flag;
}

std::optional<QString> faultInFlagName(const QString& name) {
    if (name.isEmpty())
        return Tr::tr("A flag's name cannot be empty.");
    if (beginsWithMark(name))
        return Tr::tr("A flag's name cannot begin with \"!\".");
    return std::nullopt;
}

Wiring::Terms lowered(const Terms& terms) {
    Wiring::Terms all;
    all.reserve(terms.size());
    for (const Term& term : terms)
        all.push_back({term.flag.toStdString(), term.on});
    return all;
}

} // namespace kekkai
