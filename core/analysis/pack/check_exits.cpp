#include "check_pack.h"
#include "flag_uses.h"
#include "pack_exits.h"

#include <QSet>

namespace kekkai {

void checkExits(const Pack& pack, const Routes& routes, std::vector<PackReport::Finding>& findings) {
    const PackExits exits(pack);
    for (const Destination place : pack.levels.empty() ? std::vector<Destination>() : exits.places()) {
        const auto report = [&](Code code, Severity severity, Phrase phrase, const QString& name) {
            findings.push_back(
                {{.code = code, .severity = severity, .phrase = phrase, .names = {name.left(60)}}, place});
        };
        const QString id = place.isLevel() ? pack.levels[place.index].placing.id
                                           : (pack.endings.empty() ? QString() : pack.endings[place.index].id);
        if (!id.isEmpty() && exits.find(id) != place)
            report(Code::BrokenExit, Severity::Error, Tr::later("Its id, \"%1\", is also another level's or ending's."),
                   id);
        if (!place.isLevel()) {
            if (routes.isWhole && !routes.endings.contains(place.index) && !(pack.loop && pack.endings.empty()))
                report(Code::UnreachedEnding,
                       routes.endings.empty() && !pack.loop ? Severity::Error : Severity::Warning,
                       Tr::later("No way through the game ends in \"%1\"."), exits.titleOf(place));
            continue;
        }
        const Pack::Placing& placing = pack.levels[place.index].placing;
        for (const QString& name : placing.exits.values() + QStringList{placing.next})
            if (!name.isEmpty() && !exits.find(name))
                report(Code::BrokenExit, Severity::Error,
                       Tr::later("An exit leads to \"%1\", which is no level or ending of the pack."), name);
        for (const ActorId goal : strayExitsOf(pack.levels[place.index]))
            report(Code::BrokenExit, Severity::Warning,
                   Tr::later("It has an exit for #%1, which is none of its goals."), QString::number(goal));
        if (routes.isWhole && routes.arrivals[place.index].empty())
            report(Code::UnreachedLevel, Severity::Warning,
                   Tr::later("No exit that the player can take leads to \"%1\"."), exits.titleOf(place));
        if (routes.deadEnds.contains(place.index))
            report(Code::Softlock, Severity::Warning,
                   Tr::later("The player can come to \"%1\" with no way on to an ending."), exits.titleOf(place));
    }
}

void checkLastingFlags(const Pack& pack, std::vector<PackReport::Finding>& findings) {
    QSet<QString> set;
    QSet<QString> read;
    for (const Pack::Entry& entry : pack.levels) {
        const FlagUses uses = entry.level && !pack.lasting.empty() ? flagUsesIn(entry.level->parts()) : FlagUses();
        for (auto use = uses.begin(); use != uses.end(); ++use) {
            if (use->canComeOn)
                set << use.key();
            if (!use->readers.empty())
                read << use.key();
        }
    }
    const auto report = [&](Code code, Phrase phrase, const QString& flag) {
        findings.push_back({{.code = code, .phrase = phrase, .names = {flag}}, std::nullopt});
    };
    Messages pages = pack.story + pack.credits;
    for (const Pack::Ending& ending : pack.endings)
        pages += ending.story;
    QSet<QString> told;
    for (const Message& page : std::as_const(pages))
        for (const Term& term : page.when) {
            if (!told.contains(term.flag) && !pack.lasting.contains(Term{term.flag, true}))
                report(Code::FlagNeverSet,
                       Tr::later("A page of the story reads the flag \"%1\", which is not a lasting one."), term.flag);
            told << term.flag;
        }
    for (const Term& term : pack.lasting)
        if (!set.contains(term.flag))
            report(Code::FlagNeverSet, Tr::later("No level sets the lasting flag \"%1\"."), term.flag);
        else if (!read.contains(term.flag) && !told.contains(term.flag))
            report(Code::FlagNeverRead, Tr::later("The flag \"%1\" is set, but nothing reads it."), term.flag);
}

} // namespace kekkai
