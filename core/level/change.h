#pragma once

#include "level.h"

namespace kekkai {

/// One actor's share in a change: it leaves a place, takes a place, or both.
struct Edit {
    static constexpr int nowhere = -1;

    int from = nowhere; ///< Its place before the change.
    int to = nowhere;   ///< Its place after the change.
    Actor actor;        ///< Its value after the change, if it has a place then.
};

/// The only way that a level is altered. Actors that it does not name keep their order and fill the other places.
struct Change {
    std::vector<Edit> edits;
    std::optional<Header> header;
    bool coversLinks = false; ///< It has dealt with each linked copy itself, so it is not passed on.

    bool isEmpty() const { return edits.empty() && !header; }
    /// Whether every actor stays in its place.
    bool keepsOrder() const;
    void replace(int place, Actor actor) { edits.push_back({place, place, std::move(actor)}); }
    void insert(int place, Actor actor) { edits.push_back({Edit::nowhere, place, std::move(actor)}); }
    void remove(int place) { edits.push_back({place, Edit::nowhere, {}}); }
};

/// For each of a level's `count` actors, its place after the change, or `nowhere` if the change names it.
std::vector<int> placesOfUntouched(const Change& change, std::int64_t count);

/// Rising.
std::vector<int> placesTakenIn(const Change& change);
/// Whether it may alter which places are in which groups.
bool regroups(const Level& level, const Change& change);
std::int64_t edgesGained(const Level& level, const Change& change);

/// Applies the change, and leaves its inverse in `change`.
void apply(Level& level, Change& change);

} // namespace kekkai
