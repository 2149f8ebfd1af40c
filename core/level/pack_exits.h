#pragma once

#include "pack.h"

namespace kekkai {

/// The ids of a pack's levels and endings, and where its exits lead.
class PackExits {
public:
    /// The pack must last.
    explicit PackExits(const Pack& pack);

    /// Its own, or else one that comes from its name. No two are alike.
    QString idOf(Destination place) const;
    /// By an id, or else by a level's file. Letter case makes no difference.
    std::optional<Destination> find(const QString& name) const;
    /// Where a level leads by its place in the list.
    Destination after(int level) const;
    /// An exit that names nothing goes by the place in the list.
    Stage stageOf(int level) const;
    /// In the language shown.
    QString titleOf(Destination place) const;
    /// Every level, and then every ending.
    std::vector<Destination> places() const;

private:
    const Pack& m_pack;
    QStringList m_ids; ///< In the order of `places`.
    QHash<QString, Destination> m_named;
};

/// What a player's progress is kept under.
QString identityOf(const Pack& pack);
/// Writes down each id, exit and difficulty that went by a name or a place, so that those are free to change.
void pin(Pack& pack);
/// Takes out a level or an ending of a pinned pack, and the exits that lead there. Gives how many those were.
int remove(Pack& pack, Destination place);
/// Of one goal, or with none, of all that have no exit of their own. With no `to`, it leads to the next level.
void setExit(Pack& pack, int level, std::optional<ActorId> goal, std::optional<Destination> to);
/// The goals that it has exits for, and that its level does not have.
QList<ActorId> strayExitsOf(const Pack::Entry& entry);
void dropStrayExits(Pack::Entry& entry);
/// Swaps two levels of a pinned pack. If it names any exit, those that went by the list are named too, to keep its map.
void swapLevels(Pack& pack, int first, int second);
/// `sceneOf` may be called only for a level that the pack has.
Stages stagesOf(std::shared_ptr<const Pack> pack);

} // namespace kekkai
