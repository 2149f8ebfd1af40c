#include "check.h"
#include "flag_uses.h"

#include <QHash>

namespace kekkai {

namespace {

/// The same for names that differ only by case or width.
QString likenessOf(const QString& name) {
    return name.normalized(QString::NormalizationForm_KC).toCaseFolded();
}

} // namespace

void checkFlags(const Scene& scene, Problems& problems) {
    const FlagUses uses = flagUsesIn(scene.parts);
    QHash<QString, QString> setByLikeness;
    for (auto use = uses.begin(); use != uses.end(); ++use)
        if (use->canComeOn)
            setByLikeness.insert(likenessOf(use.key()), use.key());
    for (auto use = uses.begin(); use != uses.end(); ++use) {
        if (use->canComeOn && !use->readers.empty())
            continue;
        const bool unread = use->readers.empty();
        const std::vector<int>& actors = unread ? use->writers : use->readers;
        Problem& problem =
            problems.emplace_back(Problem{unread ? Code::FlagNeverRead : Code::FlagNeverSet,
                                          Severity::Warning,
                                          unread ? Tr::later("The flag \"%1\" is set, but nothing reads it.")
                                                 : Tr::later("The flag \"%1\" is read, but nothing sets it."),
                                          scene.parts[actors.front()].restBounds().centre(),
                                          actors,
                                          {},
                                          {},
                                          {use.key()}});
        if (const QString match = unread ? QString() : setByLikeness.value(likenessOf(use.key())); !match.isEmpty()) {
            problem.phrase = Tr::later("The flag \"%1\" is read, but nothing sets it. Did you mean \"%2\"?");
            problem.names << match;
            problem.cure = {Tr::later("Use that flag"),
                            [from = use.key(), match](const Level& level) { return renaming(level, from, match); }};
        }
    }
}

} // namespace kekkai
