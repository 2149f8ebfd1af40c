#include "problem.h"

namespace kekkai {

const char* keyOf(Code code) {
    constexpr std::array keys{"no-player",       "extra-player",    "start-in-wall",
                              "zero-length",     "duplicate",       "gap",
                              "unused",          "unreachable",     "trap",
                              "missing-level",   "flag-never-set",  "flag-never-read",
                              "missing-file",    "sealed-room",     "softlock",
                              "skippable",       "no-goal",         "not-solved",
                              "broken-exit",     "unreached-level", "unreached-ending",
                              "missing-language"};
    return keys[static_cast<int>(code)];
}

QString Problem::message() const {
    QString text = phrase.text();
    if (!names.empty())
        return names.size() == 1 ? text.arg(names[0]) : text.arg(names[0], names[1]);
    for (const double figure : figures)
        text = text.arg(figure, 0, 'g', 3);
    text = textOf(remarks, text);
    QStringList flags;
    for (const std::string& flag : onlyWith.value_or(std::vector<std::string>()))
        flags << QString::fromStdString(flag);
    if (!onlyWith)
        return text;
    return flags.empty() ? Tr::tr("With no lasting flag: %1").arg(text)
                         : Tr::tr("With only %1: %2").arg(flags.join(QStringLiteral(", ")), text);
}

bool Problem::isIntended(const Level& level) const {
    const auto lists = [&](const QStringList& codes) {
        return codes.contains(QLatin1String(keyOf(code)), Qt::CaseInsensitive);
    };
    return severity == Severity::Warning &&
           (lists(level.header.intended) ||
            std::ranges::any_of(actors, [&](int place) { return lists(level.actors[place].notes().intended); }));
}

Change Problem::markIntended(const Level& level) const {
    Change change;
    if (actors.empty()) {
        change.header = level.header;
        change.header->intended << keyOf(code);
    } else {
        change.replace(actors.front(), level.actors[actors.front()]);
        change.edits.back().actor.editNotes().intended << keyOf(code);
    }
    return change;
}

Problem::Cure removing(int place) {
    return {Tr::later("Remove it"), [place](const Level& /*level*/) {
                Change change;
                change.remove(place);
                return change;
            }};
}

} // namespace kekkai
