#include "circuit.h"

#include "sorting.h"

#include <map>

namespace kekkai {

Circuit::Circuit(std::span<const Parts> parts) {
    std::map<std::string_view, bool> inPlay;
    for (const Parts& actor : parts) {
        if (!actor.wiring)
            continue;
        const auto note = [&](const Wiring::Terms& terms) {
            for (const auto& term : terms)
                inPlay[term.flag] |= !actor.traits.scenery;
        };
        for (const Wiring::Terms* terms : {&actor.wiring->when, &actor.wiring->sets, &actor.wiring->toggles,
                                           &actor.wiring->holds, &actor.wiring->movesWhen})
            note(*terms);
        for (const Wiring::Message& message : actor.wiring->messages)
            note(message.when);
    }
    for (const auto& flag : inPlay)
        flags.emplace_back(flag.first);
    for (int next = 0; const std::string& flag : flags)
        playNumbers.push_back(inPlay[flag] ? next++ : -1);

    std::map<std::vector<int>, int> known;
    std::vector<int> signature;
    const auto conditionFor = [&](const Wiring::Terms& terms) {
        if (terms.empty())
            return -1;
        signature.clear();
        for (const auto& term : terms)
            signature.push_back(2 * numberOf(term.flag) + (term.on ? 1 : 0));
        const auto entry = known.try_emplace(signature, static_cast<int>(conditions.size()));
        if (entry.second) {
            conditions.emplace_back();
            for (const int term : signature)
                conditions.back().terms.push_back({term / 2, term % 2 == 1});
        }
        conditionOf.resize(parts.size(), -1);
        return entry.first->second;
    };
    const auto enlist = [&](int place) {
        const Parts& actor = parts[place];
        if (actor.isConditional()) {
            const int condition =
                actor.groupsWhen ? conditionFor(actor.conditions()) : conditionFor(actor.wiring->when);
            conditionOf[place] = condition;
            conditions[condition].hasSolids |= actor.traits.solid;
        }
        if (actor.ownScript() && actor.ownScript()->hasClock)
            clocked.push_back({place, conditionFor(actor.wires().movesWhen)});
    };
    std::vector<int> scenery;
    for (int place = 0; place < std::ssize(parts); ++place)
        parts[place].traits.scenery ? scenery.push_back(place) : enlist(place);
    playConditions = conditions.size();
    std::ranges::for_each(scenery, enlist);
    sortAll(clocked, [&](Clocked a, Clocked b) { return parts[a.actor].id < parts[b.actor].id; });
}

std::optional<int> Circuit::find(std::string_view flag) const {
    const int number = numberOf(flag);
    return number < std::ssize(flags) && flags[number] == flag ? std::optional(number) : std::nullopt;
}

std::vector<bool> Circuit::holding(const std::vector<bool>& on) const {
    std::vector<bool> all(conditions.size());
    for (size_t i = 0; i < conditions.size(); ++i)
        all[i] = std::ranges::all_of(conditions[i].terms, [&](TermOf<int> term) { return on[term.flag] == term.on; });
    return all;
}

} // namespace kekkai
