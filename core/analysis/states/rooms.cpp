#include "rooms.h"

#include <QSet>

#include <numeric>

namespace kekkai {

namespace {

constexpr int unknown = -1;
/// While an exploration lasts, an area's slot has its place in that, below this.
constexpr int inHand = -2;

} // namespace

Rooms::Rooms(const Ground& ground, bool eager, int banned)
    : m_ground(ground), m_machine(ground), m_eager(eager), m_banned(banned), m_placeOf(ground.areas().size()) {
    const std::vector<Ground::Area>& areas = ground.areas();
    for (int area = 0; area < std::ssize(areas); ++area) {
        const auto marks = ground.marksOf(area);
        m_isBare.push_back(
            std::ranges::all_of(marks, [&](int mark) { return ground.marks()[mark].kind <= Mark::Kind::GateBack; }));
        if (areas[area].host < 0) {
            m_placeOf[area] = static_cast<int>(m_places.size());
            m_places.push_back(area);
        }
    }
    m_offers.resize(m_places.size());
    QSet<std::pair<int, int>> offered;
    for (int area = 0; area < std::ssize(areas); ++area) {
        const bool isGuest = areas[area].host >= 0;
        const int place = m_placeOf[area] = m_placeOf[isGuest ? areas[area].host : area];
        for (const int number : ground.marksOf(area)) {
            const Mark& mark = ground.marks()[number];
            const bool isGem = mark.kind == Mark::Kind::Pickup && !mark.effect;
            const std::pair key{place, isGem ? ground.kindOfGem(mark.actor) : -1 - number};
            if ((isGem || mark.kind == Mark::Kind::Goal) && (isGuest || mark.roams) && !offered.contains(key)) {
                offered << key;
                m_offers[place].push_back(number);
            }
        }
    }
    numberOfGems(Bits(ground.gemKindCount()));
}

int Rooms::numberOf(const Bits& setting) {
    int& number = m_settingNumbers[setting];
    if (number == 0) {
        m_settings.push_back(setting);
        number = static_cast<int>(m_settings.size());
    }
    return number - 1;
}

int Rooms::numberOfGems(const Bits& gems) {
    int& number = m_gemNumbers[gems];
    if (number == 0) {
        m_gemSets.push_back(gems);
        number = static_cast<int>(m_gemSets.size());
        m_work += m_ground.gemKindCount() / 32;
    }
    return number - 1;
}

int Rooms::numberOfGems(const Outcome& outcome) {
    if (outcome.gems.empty())
        return 0;
    Bits gems = m_gemSets.front();
    for (const int actor : outcome.gems)
        gems.set(m_ground.kindOfGem(actor));
    return numberOfGems(gems);
}

int Rooms::findRoom(int setting, int area) const {
    const size_t slot = setting * m_places.size() + m_placeOf[area];
    return slot < m_roomOf.size() ? m_roomOf[slot] : unknown;
}

int Rooms::roomOf(int setting, int area) {
    if (const size_t slots = (setting + 1) * m_places.size(); m_roomOf.size() < slots) {
        m_work += static_cast<std::int64_t>(slots - m_roomOf.size()) / 4;
        m_roomOf.resize(slots, unknown);
    }
    if (slotOf(setting, area) == unknown)
        explore(setting, m_places[m_placeOf[area]]);
    return slotOf(setting, area);
}

template <class Do>
void Rooms::addMove(Move move, int setting, Do outcomeOf) {
    for (const Machine::Safety safety : {Machine::Safety::Mortal, Machine::Safety::Safe}) {
        const std::optional<Outcome> outcome = outcomeOf(safety);
        m_work += 4;
        if (!outcome || outcome->area < 0 || (m_banned >= 0 && outcome->fired.contains(m_banned)))
            return;
        if (outcome->meetsHarm)
            move.harm = safety == Machine::Safety::Safe ? Move::Harm::Survives : Move::Harm::Dies;
        const bool stays = outcome->setting == m_settings[setting];
        move.touchesGoal = outcome->touchesGoal;
        move.isQuiet = stays && !outcome->teleports;
        move.setting = stays ? setting : numberOf(outcome->setting);
        move.area = outcome->area;
        move.checkpoint = outcome->checkpoint;
        move.cause = outcome->cause;
        move.gems = numberOfGems(*outcome);
        const bool isFree =
            move.isQuiet && !outcome->meetsHarm && !move.touchesGoal && move.gems == 0 && move.checkpoint < 0;
        const auto comesBack = [&] {
            const auto& links = m_ground.areas()[move.area].links;
            return move.area == move.from ||
                   (m_isBare[move.from] && m_ground.marksOf(move.from).empty() &&
                    std::ranges::any_of(links, [&](const Ground::Link& link) { return link.to == move.from; }));
        };
        if (!isFree || move.kind == Move::Kind::Walk)
            m_found.push_back(
                {move, isFree,
                 !stays && outcome->isHarmless && !outcome->teleports && !outcome->meetsHarm && comesBack()});
        if (!outcome->meetsHarm)
            return;
    }
}

void Rooms::listMoves(int setting, int from) {
    const Bits& bits = m_settings[setting];
    const Ground::Area& area = m_ground.areas()[from];
    for (int i = 0; i < std::ssize(area.links); ++i) {
        const Ground::Link& link = area.links[i];
        const Ground::Area& next = m_ground.areas()[link.to];
        if (next.host >= 0 || (next.cover != 0 && !m_machine.canPass(bits, area.cover, next.cover, link.crossing)))
            continue;
        const Move move{.from = from, .what = i, .setting = setting, .area = link.to};
        if (m_isBare[from] && m_isBare[link.to])
            m_found.emplace_back(Found{move, true}).move.isQuiet = true;
        else
            addMove(move, setting, [&](auto safety) { return m_machine.walk(bits, from, link.to, safety); });
    }
    m_work += std::ssize(area.links);
    for (int i = 0; i < std::ssize(area.actions); ++i)
        addMove({.kind = Move::Kind::Act, .from = from, .what = i}, setting,
                [&](auto safety) { return m_machine.act(bits, from, area.actions[i], safety); });
    for (const int place : m_ground.marksOf(from))
        if (const Mark& mark = m_ground.marks()[place];
            mark.roams && (mark.effect || (mark.kind != Mark::Kind::Pickup && mark.kind != Mark::Kind::Goal)) &&
            m_machine.isPresent(place, bits))
            addMove({.kind = Move::Kind::Meet, .from = from, .what = place}, setting,
                    [&](auto safety) { return m_machine.meet(bits, from, place, safety); });
    for (const auto& timer : m_ground.logic().timers())
        if (bits.has(timer.second))
            addMove({.kind = Move::Kind::Wait, .from = from, .what = timer.first}, setting,
                    [&](auto safety) { return m_machine.waitOut(bits, from, timer.first, safety); });
}

void Rooms::explore(int setting, int first) {
    m_areas.assign(1, first);
    slotOf(setting, first) = inHand;
    m_found.clear();
    m_targets.clear();
    m_starts.assign(1, 0);
    m_foundStarts.assign(1, 0);
    for (size_t next = 0; next < m_areas.size(); ++next) {
        listMoves(setting, m_areas[next]);
        for (const Found& found : std::span(m_found).subspan(m_foundStarts.back())) {
            if (!found.isFree)
                continue;
            int& slot = slotOf(setting, found.move.area);
            if (slot == unknown) {
                slot = inHand - static_cast<int>(m_areas.size());
                m_areas.push_back(found.move.area);
            }
            if (slot <= inHand)
                m_targets.push_back(inHand - slot);
        }
        m_starts.push_back(static_cast<int>(m_targets.size()));
        m_foundStarts.push_back(static_cast<int>(m_found.size()));
    }
    const std::vector<int>& setOf = m_components.of(m_starts, m_targets);
    for (size_t i = 0; i < m_areas.size(); ++i)
        slotOf(setting, m_areas[i]) = roomCount() + setOf[i];
    m_members.resize(m_areas.size());
    std::ranges::iota(m_members, 0);
    if (m_components.count() > 1)
        std::ranges::sort(m_members, [&](int a, int b) { return std::pair(setOf[a], a) < std::pair(setOf[b], b); });
    for (auto member = m_members.begin(); member != m_members.end();) {
        const auto end =
            std::find_if(member, m_members.end(), [&](int other) { return setOf[other] != setOf[*member]; });
        addRoom(setting, {member, end});
        member = end;
    }
}

void Rooms::addRoom(int setting, std::span<const int> members) {
    Room room{setting, m_areas[members.front()], 0, false, static_cast<int>(m_moves.size())};
    Bits gems = m_gemSets.front();
    bool anyGem = false;
    const Move* eager = nullptr;
    for (const int member : members) {
        for (const int place : m_offers[m_placeOf[m_areas[member]]]) {
            const Mark& mark = m_ground.marks()[place];
            if (!m_machine.isPresent(place, m_settings[setting]))
                continue;
            room.hasGoal = room.hasGoal || mark.kind == Mark::Kind::Goal;
            anyGem = anyGem || mark.isNeeded;
            if (mark.isNeeded)
                gems.set(m_ground.kindOfGem(mark.actor));
        }
        for (int i = m_foundStarts[member]; i < m_foundStarts[member + 1]; ++i) {
            const Found& found = m_found[i];
            eager = m_eager && found.isHarmless && !eager ? &found.move : eager;
            if (!found.isFree || slotOf(setting, found.move.area) != roomCount())
                m_moves.push_back(found.move);
        }
    }
    if (eager) {
        m_moves.resize(room.firstMove);
        m_moves.push_back(*eager);
    }
    room.gems = anyGem ? numberOfGems(gems) : 0;
    room.endOfMoves = static_cast<int>(m_moves.size());
    m_work += 4 * std::int64_t{room.endOfMoves - room.firstMove};
    m_rooms.push_back(room);
}

} // namespace kekkai
