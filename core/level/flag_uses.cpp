#include "flag_uses.h"

#include <QHash>

#include <map>

namespace kekkai {

namespace {

/// Leaves alone the notes, which copies share, unless they change.
void editNote(Actor& actor, Terms Notes::* list, const TermsEdit& edit) {
    Terms terms = actor.notes().*list;
    if (terms.empty())
        return;
    edit(terms);
    if (terms != actor.notes().*list)
        actor.editNotes().*list = terms;
}

} // namespace

bool writesFlags(const Actor& actor) {
    return actor.type().acts != Acts::Never;
}

Terms outputsOf(const Actor& actor) {
    return actor.notes().holds + actor.notes().toggles + actor.notes().sets;
}

Terms inputsOf(const Actor& actor) {
    Terms terms = actor.notes().when + actor.notes().movesWhen;
    if (const auto* npc = std::get_if<NpcActor>(&actor.data))
        for (const Message& message : npc->messages)
            terms += message.when;
    return terms;
}

void editOutputs(Actor& actor, const TermsEdit& edit) {
    for (const auto list : {&Notes::holds, &Notes::toggles, &Notes::sets})
        editNote(actor, list, edit);
}

void editInputs(Actor& actor, const TermsEdit& edit) {
    editNote(actor, &Notes::when, edit);
    editNote(actor, &Notes::movesWhen, edit);
    if (auto* npc = std::get_if<NpcActor>(&actor.data))
        for (Message& message : npc->messages)
            edit(message.when);
}

FlagUses flagUsesIn(std::span<const Parts> parts) {
    std::map<std::string_view, FlagUse> uses;
    for (int place = 0; place < std::ssize(parts); ++place) {
        const Wiring* wiring = parts[place].wiring.get();
        if (!wiring)
            continue;
        const auto note = [&](const Wiring::Terms& terms, std::vector<int> FlagUse::* side) {
            for (const auto& term : terms) {
                FlagUse& use = uses[term.flag];
                if ((use.*side).empty() || (use.*side).back() != place)
                    (use.*side).push_back(place);
                use.canComeOn = use.canComeOn || (side == &FlagUse::writers && term.on);
            }
        };
        for (const Wiring::Terms* terms : {&wiring->sets, &wiring->toggles, &wiring->holds})
            note(*terms, &FlagUse::writers);
        note(wiring->when, &FlagUse::readers);
        note(wiring->movesWhen, &FlagUse::readers);
        for (const Wiring::Message& message : wiring->messages)
            note(message.when, &FlagUse::readers);
    }
    FlagUses named;
    for (auto& use : uses)
        named[QString::fromUtf8(use.first.data(), std::ssize(use.first))] = std::move(use.second);
    return named;
}

void renameFlags(Actor& actor, const QHash<QString, QString>& names) {
    const TermsEdit rename = [&](Terms& terms) {
        if (std::ranges::none_of(terms, [&](const Term& term) { return names.contains(term.flag); }))
            return;
        Terms renamed;
        for (const Term& term : std::as_const(terms))
            if (const Term now{names.value(term.flag, term.flag), term.on}; !renamed.contains(now))
                renamed << now;
        terms = renamed;
    };
    editOutputs(actor, rename);
    editInputs(actor, rename);
}

Change renaming(const Level& level, const QString& from, const QString& to) {
    const QHash<QString, QString> names{{from, to}};
    Change change;
    change.coversLinks = true;
    for (int place = 0; place < std::ssize(level.actors); ++place) {
        Actor actor = level.actors[place];
        renameFlags(actor, names);
        if (actor != level.actors[place])
            change.replace(place, std::move(actor));
    }
    return change;
}

} // namespace kekkai
