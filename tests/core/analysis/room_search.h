#pragma once

#include "dungeons.h"

#include <map>
#include <set>

namespace kekkai {

/// Tries every move in every state of a dungeon's plan. It shares no code with the check, and knows no geometry.
class RoomSearch {
public:
    struct State {
        int room = 0;
        unsigned flags = 0;
        unsigned taken = 0; ///< A bit for each of the things.
        int home = 0;

        friend auto operator<=>(const State&, const State&) = default;
    };

    /// The thing whose actor is `shunned` is never used.
    RoomSearch(const Dungeon& dungeon, bool misses, int shunned = -1)
        : m_dungeon(dungeon), m_misses(misses), m_shunned(shunned) {
        m_sources[{}];
        for (m_pending = {{}}; !m_pending.empty();) {
            const State state = m_pending.back();
            m_pending.pop_back();
            tryMoves(state);
        }
        for (m_pending.assign(m_winning.begin(), m_winning.end()); !m_pending.empty();) {
            const State state = m_pending.back();
            m_pending.pop_back();
            for (const State& source : m_sources[state])
                if (m_winning.insert(source).second)
                    m_pending.push_back(source);
        }
    }

    bool canWin() const { return m_winning.contains({}); }
    bool canGetStuck() const { return m_winning.size() < m_sources.size(); }
    bool canTouch(int actor) const { return m_touched.contains(actor); }
    bool isStuck(const State& state) const { return m_sources.contains(state) && !m_winning.contains(state); }

    State stateOf(const World& world) const {
        State state{m_dungeon.roomAt(world.player)};
        for (size_t flag = 0; flag < world.flags.on.size(); ++flag)
            state.flags |= world.flags.on[flag] ? 1U << std::stoi(world.scene->circuit.flags[flag].substr(1)) : 0;
        for (size_t thing = 0; thing < m_dungeon.things.size(); ++thing)
            state.taken |= world.isTaken(m_dungeon.things[thing].actor) ? 1U << thing : 0;
        state.home = m_misses ? m_dungeon.roomAt(world.home().value_or(Vec2{})) : 0;
        return state;
    }

private:
    using Kind = Dungeon::Thing::Kind;

    static bool holds(std::optional<Dungeon::Term> term, const State& state) {
        return !term || ((state.flags >> term->flag & 1) != 0) == term->on;
    }

    void move(const State& from, const State& to) {
        if (!m_sources.contains(to))
            m_pending.push_back(to);
        m_sources[to].push_back(from);
    }

    void tryMoves(const State& state) {
        const auto goTo = [&](int room) { move(state, {room, state.flags, state.taken, state.home}); };
        for (const Dungeon::Doorway& doorway : m_dungeon.doorways) {
            const bool isOpen = doorway.kind == Dungeon::Doorway::Kind::Open || !holds(doorway.when, state);
            if (state.room == doorway.rooms[0] && (isOpen || doorway.kind == Dungeon::Doorway::Kind::Ledge))
                goTo(doorway.rooms[1]);
            if (state.room == doorway.rooms[1] && isOpen)
                goTo(doorway.rooms[0]);
        }
        if (m_misses)
            goTo(state.home);
        bool hasGems = true;
        for (size_t place = 0; place < m_dungeon.things.size(); ++place)
            hasGems = hasGems && (m_dungeon.things[place].kind != Kind::Gem || (state.taken >> place & 1) != 0);
        for (size_t place = 0; place < m_dungeon.things.size(); ++place) {
            const Dungeon::Thing& thing = m_dungeon.things[place];
            if (thing.room != state.room || thing.actor == m_shunned || !holds(thing.when, state) ||
                (state.taken >> place & 1) != 0)
                continue;
            m_touched.insert(thing.actor);
            if (thing.kind == Kind::Goal && hasGems)
                m_winning.insert(state);
            State next = state;
            next.taken |= thing.kind == Kind::Gem || thing.kind == Kind::Key ? 1U << place : 0;
            next.room = thing.kind == Kind::Portal ? thing.leadsTo : state.room;
            next.home = thing.kind == Kind::Checkpoint && m_misses ? state.room : state.home;
            next.flags ^= thing.sets && !holds(thing.sets, state) ? 1U << thing.sets->flag : 0;
            next.flags ^= thing.toggles ? 1U << *thing.toggles : 0;
            move(state, next);
        }
    }

    const Dungeon& m_dungeon;
    bool m_misses;
    int m_shunned;
    std::map<State, std::vector<State>> m_sources;
    std::set<State> m_winning;
    std::set<int> m_touched;
    std::vector<State> m_pending;
};

} // namespace kekkai
