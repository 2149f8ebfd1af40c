#pragma once

#include "change.h"

#include <QHash>

#include <functional>

namespace kekkai {

// Actors' ids, and the references that lead to them.

/// The first of `count` ids in a row that no actor has, and where there is room, above `after`.
ActorId firstFreeId(std::span<const Actor> actors, std::int64_t count, ActorId after = 0);

/// Passes each reference that is set through `target`. Gives whether that changed any. Every remapping is done by this.
bool retarget(Actor& actor, const std::function<ActorRef(ActorId)>& target);

/// Gives a new id to each actor that has none, or that of an earlier one, as a merge of two branches leaves them.
/// A reference to such an id stays within its own run of rising ids, which is what one branch added.
void resolveIds(std::vector<Actor>& actors);

/// Gives copies new ids, and leads their references to one another to the new ones.
void renumber(std::span<Actor> copies, const std::function<ActorId()>& newId);

/// Adds the edits that keep references whole: those to an actor that the change removes go to its heir, or are cleared.
void followRemovals(const Level& level, Change& change, const QHash<ActorId, ActorId>& heirs = {});

/// Clears each reference to an actor that is not among these, and gives the message for the first.
std::optional<QString> clearDangling(std::span<Actor> actors);

} // namespace kekkai
