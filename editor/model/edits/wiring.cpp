#include "wiring.h"

#include "adding.h"
#include "links.h"
#include "signs.h"
#include "terms.h"

#include <QRegularExpression>
#include <QSet>

namespace kekkai {

namespace {

/// The colours' words, and then the same again with a number. No two share a colour while one is free.
QString freshFlag(const FlagUses& uses) {
    const auto nameOf = [](int index, Language language) {
        const std::string_view word = Sign::colorWord(index % Sign::kinds, language);
        return QString::fromUtf8(word.data(), std::ssize(word)) +
               (index < Sign::kinds ? QString() : u' ' + QString::number(index / Sign::kinds + 1));
    };
    const auto isFree = [&](int index) {
        return !uses.contains(nameOf(index, Language::English)) && !uses.contains(nameOf(index, Language::Japanese));
    };
    // In a level with many flags, the search starts where the free names are likely to be.
    constexpr int many = 8 * Sign::kinds;
    int index = uses.size() > many ? static_cast<int>(uses.size()) : 0;
    for (int color = 0; index == 0 && color < Sign::kinds; ++color) {
        const Color wanted = Sign::of(Sign::colorWord(color, Language::English)).color;
        if (std::none_of(uses.keyBegin(), uses.keyEnd(),
                         [&](const QString& flag) { return Sign::of(flag.toStdString()).color == wanted; }))
            return nameOf(color, shownLanguage());
    }
    while (!isFree(index))
        ++index;
    return nameOf(index, shownLanguage());
}

QString copyOfFlag(const QString& flag, const FlagUses& uses) {
    static const QRegularExpression numbered(QStringLiteral(" \\d+$"));
    const QString stem = QString(flag).remove(numbered);
    for (int index = 0; index < Sign::kinds; ++index)
        for (const Language language : {Language::English, Language::Japanese})
            if (stem.toStdString() == Sign::colorWord(index, language))
                return freshFlag(uses);
    const auto nameOf = [&](qsizetype number) { return stem + u' ' + QString::number(number); };
    qsizetype number = 2;
    while (uses.contains(nameOf(number)))
        number += 1 + number / 64;
    return nameOf(number);
}

void addOutput(Actor& actor, const QString& flag) {
    const Acts acts = actor.notes().forSeconds > 0 ? Acts::BySetting : actor.type().acts;
    Notes& notes = actor.editNotes();
    if (acts == Acts::ByToggling)
        notes.toggles << Term{flag};
    else
        (acts == Acts::ByHolding && actor.get(Role::Shows) ? notes.holds : notes.sets) << Term{flag};
}

std::optional<Term> termFor(const Terms& terms, const QString& flag) {
    const auto found = std::ranges::find_if(terms, [&](const Term& term) { return term.flag == flag; });
    return found == terms.end() ? std::nullopt : std::optional(*found);
}

Wire::Sense senseOf(const Actor& source, const Actor& target, const QString& flag) {
    const auto condition = termFor(target.notes().when, flag);
    if (const auto running = termFor(target.notes().movesWhen, flag); running && !condition)
        return termFor(outputsOf(source), flag)->on == running->on ? Wire::Sense::Starts : Wire::Sense::Stops;
    if (!condition)
        return Wire::Sense::ChangesWords;
    return termFor(outputsOf(source), flag)->on == condition->on ? Wire::Sense::Brings : Wire::Sense::TakesAway;
}

QString remarkOn(const Terms& when) {
    if (when.size() <= 1)
        return {};
    return when.back().on
               ? Tr::tr("It now exists only while all of its wires let it.")
               : Tr::tr("Any one of its wires now takes it away. To need both, put a second door behind it.");
}

/// Than the linked copy that the designer is inside.
bool isInAnotherCopy(const LevelDocument& document, int place) {
    const GroupTree& tree = document.groups();
    const auto linkAt = [&](int group) { return linkOf(document.level().actors[group]); };
    for (int inside = document.entered(); inside != GroupTree::none; inside = tree.parentOf(inside))
        for (int other = place; linkAt(inside) != 0 && other != GroupTree::none; other = tree.parentOf(other))
            if (other != inside && linkAt(other) == linkAt(inside))
                return true;
    return false;
}

TermsEdit dropping(const QString& flag) {
    return [flag](Terms& terms) { terms.removeIf([&](const Term& term) { return term.flag == flag; }); };
}

} // namespace

std::vector<Wire> wiresOfSelection(const LevelDocument& document, size_t most) {
    const Selection& selection = document.selection();
    std::vector<Wire> wires;
    // The flags are listed afresh after each change, which a drag of one plain wall should not pay for.
    constexpr size_t few = 1000;
    if (selection.size() <= few &&
        std::ranges::none_of(selection, [&](int place) { return document.parts()[place].wiring != nullptr; }))
        return wires;
    const std::vector<Actor>& actors = document.level().actors;
    const FlagUses& uses = document.flagUses();
    for (auto use = uses.begin(); use != uses.end(); ++use) {
        std::vector<int> selectedReaders;
        std::ranges::copy_if(use->readers, std::back_inserter(selectedReaders),
                             [&](int place) { return document.isSelected(place); });
        for (const int source : use->writers) {
            for (const int target : document.isSelected(source) ? use->readers : selectedReaders) {
                if (wires.size() == most)
                    return wires;
                if (source != target)
                    wires.push_back({source, target, use.key(), senseOf(actors[source], actors[target], use.key())});
            }
        }
    }
    return wires;
}

void connectActors(LevelDocument& document, int source, int target) {
    Actor cause = document.level().actors[source];
    Actor effect = document.level().actors[target];
    if (effect.type().isAlwaysThere)
        return void(Q_EMIT document.refused(Tr::tr("The player is always there, so it takes no wire.")));
    const FlagUses& uses = document.flagUses();
    const Terms when = effect.notes().when;
    // A door that was waiting for a key lends its flag, or gives it up.
    const bool waiting = when.size() == 1 && uses.value(when[0].flag).writers.empty();
    if (outputsOf(cause).empty())
        addOutput(cause, waiting ? when[0].flag : freshFlag(uses));
    // An NPC acts as its talk ends, so it needs something to say.
    if (auto* npc = std::get_if<NpcActor>(&cause.data); npc && npc->messages.empty())
        npc->messages << Message{{QStringLiteral("…"), {}, {}}};
    const Terms outputs = outputsOf(cause);
    const auto turnedOn = std::ranges::find_if(outputs, [](const Term& term) { return term.on; });
    const Term output = turnedOn == outputs.end() ? outputs.front() : *turnedOn;
    const bool starts =
        document.parts()[target].ownScript() && (effect.isGroup() || effect.notes().moveMode == MoveMode::Hold);
    const bool isWired = termFor(when + effect.notes().movesWhen, output.flag).has_value();
    if (starts && !isWired) {
        effect.editNotes().movesWhen << output;
    } else if (!isWired) {
        const Selection whole = document.groups().withMembers({&target, 1});
        const bool takesAway = std::ranges::any_of(whole, [&](int place) {
            return document.parts()[place].traits.solid || document.parts()[place].traits.harmful;
        });
        const Terms kept = waiting ? Terms() : when;
        effect.editNotes().when = kept + Terms{{output.flag, output.on != takesAway}};
    }
    Change change;
    change.replace(std::min(source, target), source < target ? cause : effect);
    change.replace(std::max(source, target), source < target ? effect : cause);
    if (document.commit(Tr::later("Connect"), std::move(change), Selection{source}))
        Q_EMIT document.remarked(remarkOn(effect.notes().when));
}

void flipWire(LevelDocument& document, const Wire& wire) {
    const bool moves = document.parts()[wire.target].ownScript() != nullptr;
    document.edit(Tr::later("Flip the Wire"), {wire.target}, [&](Actor& actor, int) {
        Notes& notes = actor.editNotes();
        const bool runs = wire.sense == Wire::Sense::Starts || wire.sense == Wire::Sense::Stops;
        Terms& terms = runs ? notes.movesWhen : notes.when;
        for (Term& term : terms)
            term.on = term.on != (term.flag == wire.flag);
        if (wire.sense == Wire::Sense::Stops || (moves && wire.sense == Wire::Sense::TakesAway)) {
            (runs ? notes.when : notes.movesWhen) << *termFor(terms, wire.flag);
            dropping(wire.flag)(terms);
        }
    });
}

void cutWire(LevelDocument& document, const Wire& wire) {
    // It is cut at whichever end leaves the other wires as they are, if one does.
    const FlagUse use = document.flagUses().value(wire.flag);
    const bool atSource = use.writers.size() > 1 && use.readers.size() == 1;
    document.edit(Tr::later("Cut the Wire"), {atSource ? wire.source : wire.target}, [&](Actor& actor, int) {
        if (atSource)
            return editOutputs(actor, dropping(wire.flag));
        for (Terms Notes::* terms : std::initializer_list<Terms Notes::*>{&Notes::when, &Notes::movesWhen})
            dropping(wire.flag)(actor.editNotes().*terms);
    });
}

void renameFlag(LevelDocument& document, const QString& from, const QString& to) {
    const QString name = textOf(termOf(to));
    if (const auto fault = faultInFlagName(name))
        return void(Q_EMIT document.refused(*fault));
    document.abandon();
    // The old name stays ticked too, for an undo.
    if (document.view.flagsOn.contains(from.toStdString()))
        document.view.flagsOn.insert(name.toStdString());
    const bool merges = name != from && document.flagUses().contains(name);
    if (document.commit(merges ? Tr::later("Merge Flags") : Tr::later("Rename the Flag"),
                        renaming(document.level(), from, name)) &&
        merges)
        Q_EMIT document.remarked(Tr::tr("\"%1\" and \"%2\" are now one flag.").arg(from, name));
}

void wireNewActor(const LevelDocument& document, Actor& actor, ToolDescription::Wired wired) {
    if (wired == ToolDescription::Wired::No)
        return;
    const bool isDoor = wired == ToolDescription::Wired::AsDoor;
    const FlagUses& uses = document.flagUses();
    QString flag = freshFlag(uses);
    int latest = -1;
    for (auto use = uses.begin(); use != uses.end(); ++use) {
        const std::vector<int>& others = isDoor ? use->writers : use->readers;
        if ((isDoor ? use->readers : use->writers).empty() && others.back() > latest &&
            !isInAnotherCopy(document, others.back())) {
            latest = others.back();
            flag = use.key();
        }
    }
    if (isDoor)
        actor.editNotes().when = {{flag, false}};
    else
        addOutput(actor, flag);
}

void giveOwnFlags(std::span<Actor> copies, FlagUses& uses) {
    if (uses.empty())
        return;
    QStringList written;
    QSet<QString> read;
    for (const Actor& copy : copies) {
        for (const Term& term : outputsOf(copy))
            written << term.flag;
        for (const Term& term : inputsOf(copy))
            read << term.flag;
    }
    written.removeDuplicates();
    const auto isTaken = [&](const QString& flag) { return uses.contains(flag) && !uses[flag].writers.empty(); };
    // A new name must not be one that the copies bring with them.
    for (const QString& flag : written + read.values())
        if (!uses.contains(flag))
            uses.insert(flag, {});
    QHash<QString, QString> names;
    for (const QString& flag : std::as_const(written))
        if (read.contains(flag) && isTaken(flag))
            uses.insert(*names.insert(flag, copyOfFlag(flag, uses)), {});
    if (!names.empty())
        for (Actor& copy : copies)
            renameFlags(copy, names);
}

void makeWaysBack(LevelDocument& document) {
    std::vector<Actor> ways;
    for (const int place : document.selection()) {
        const Actor& portal = document.level().actors[place];
        if (!portal.has(Role::Destination))
            continue;
        Actor& way = ways.emplace_back(portal);
        way.position = portal.get(Role::Destination);
        way.set(Role::Destination, portal.position);
    }
    std::erase_if(ways, [&](const Actor& way) {
        const std::vector<Actor>& actors = document.level().actors;
        return std::ranges::any_of(
            actors, [&](const Actor& other) { return other.position == way.position && other.has(Role::Destination); });
    });
    addActors(document, Tr::later("Make the Way Back"), std::move(ways));
}

} // namespace kekkai
