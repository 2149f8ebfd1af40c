#include "links.h"

#include "copy_flags.h"
#include "flag_uses.h"
#include "transform.h"

#include <map>
#include <set>

namespace kekkai {

namespace {

constexpr int none = -1;

/// From the position, turn and flip of one group to those of another.
Transform between(const Actor& from, const Actor& to) {
    const double first = from.get(Role::Front);
    if (from.get(Role::Flipped) == to.get(Role::Flipped))
        return {from.position, to.position, {1, 1}, tidy(to.get(Role::Front) - first)};
    return {from.position, to.position, {1, -1}, tidy(to.get(Role::Front) + first)};
}

bool isPlacedAlike(const Actor& a, const Actor& b) {
    return a.position == b.position && a.get(Role::Front) == b.get(Role::Front) &&
           a.get(Role::Flipped) == b.get(Role::Flipped);
}

/// Whether `how`, which does not stretch, takes the one to the other. A turn can be stored in several ways, so it goes
/// by the middle of the actor's points and their spread.
bool isMovedBy(const Transform& how, const Actor& before, const Actor& after) {
    const auto measure = [](const Actor& actor) {
        const std::vector<Vec2> points = anchorsOf(actor);
        Vec2 middle;
        for (const Vec2 point : points)
            middle += point / static_cast<double>(points.size());
        double spread = actor.get(Role::Radius) + length(actor.get(Role::Travel));
        for (const Vec2 point : points)
            spread += distance(point, middle);
        return std::pair(middle, spread);
    };
    const auto then = measure(before);
    const auto now = measure(after);
    return distance(how(then.first), now.first) + std::abs(then.second - now.second) < jointTolerance;
}

/// `actor` with what no copy shares taken from `own`.
Actor withOwnParts(Actor actor, const Actor& own, bool isCopyItself) {
    actor.id = own.id;
    actor.layer = own.layer;
    if (isCopyItself) {
        Notes& notes = actor.editNotes();
        notes.name = own.notes().name;
        notes.group = own.notes().group;
        notes.movePhase = own.notes().movePhase;
    }
    return actor;
}

/// One of the linked copies, before the change and in the draft.
struct Copy {
    int place = 0;
    int slot = 0;
    std::vector<int> places = {}; ///< Of all that was in it.
    std::vector<int> now = {};    ///< The slots of all that is in it.
    std::vector<int> slotOf = {}; ///< For each of `places`, or `none`.
    bool isRegrouped = false;     ///< Members have come, gone or changed their order.
    Actor frame = {};             ///< The group, where it is to be.
    Box area = {};
    std::optional<QSet<QString>> ownFlags = {};

    int indexOf(int member) const {
        const auto found = std::lower_bound(places.begin(), places.end(), member);
        return found != places.end() && *found == member ? static_cast<int>(found - places.begin()) : none;
    }
};

/// A member that every copy is to have.
struct Member {
    int index = none;       ///< Among those that each had.
    Copy* source = nullptr; ///< Where it was changed or added.
    Actor actor = {};       ///< As it is there.
    int parent = none;      ///< Among these, or `none` for the copy itself.
};

/// Brings one set of linked copies into step.
class CopySet {
public:
    CopySet(const Level& level, Draft& draft, std::optional<CopyFlags>& numbers, const std::function<ActorId()>& newId)
        : m_before(level.actors), m_draft(draft), m_numbers(numbers), m_newId(newId) {}

    /// `now` is the draft's tree.
    void follow(const GroupTree& tree, const GroupTree& now, const std::vector<int>& groups, Following& result) {
        for (const int group : groups)
            if (const int slot = now.placeOf(m_before[group].id);
                slot != none && linkOf(m_draft.actors()[slot]) == linkOf(m_before[group]))
                m_copies.push_back(survey(tree, now, group, slot));
        const auto edited =
            std::stable_partition(m_copies.begin(), m_copies.end(), [&](const Copy& copy) { return isEdited(copy); });
        if (edited == m_copies.begin() || m_copies.size() < 2)
            return;
        const std::vector<int> model = m_copies.front().places;
        const auto differs = [&](const Copy& copy) {
            return !std::equal(model.begin(), model.end(), copy.places.begin(), copy.places.end(),
                               [&](int a, int b) { return m_before[a].data.index() == m_before[b].data.index(); });
        };
        const auto sources = std::count_if(m_copies.begin(), edited, std::not_fn(differs));
        result.leftOut += static_cast<int>(std::erase_if(m_copies, differs));
        m_sources = std::span(m_copies).first(sources);

        result.disagree = result.disagree || gainDifferently();
        placeFrames();
        const std::vector<Member> members = agreedMembers();
        for (Copy& copy : m_copies)
            update(copy, members);
    }

private:
    Copy survey(const GroupTree& tree, const GroupTree& now, int group, int slot) {
        Copy copy{group, slot, tree.withMembers(tree.membersOf(group)), now.withMembers(now.membersOf(slot))};
        copy.frame = m_draft.actors()[slot];
        copy.slotOf.assign(copy.places.size(), none);
        copy.isRegrouped = copy.now.size() != copy.places.size();
        for (int i = 0; i < std::ssize(copy.now); ++i) {
            const int index = copy.indexOf(m_draft.from(copy.now[i]));
            copy.isRegrouped = copy.isRegrouped || index != i;
            if (index != none)
                copy.slotOf[index] = copy.now[i];
        }
        return copy;
    }

    bool isChanged(int slot, bool isCopyItself) const {
        const Actor& was = m_before[m_draft.from(slot)];
        return m_draft.isTouched(slot) && withOwnParts(m_draft.actors()[slot], was, isCopyItself) != was;
    }

    /// To move, turn or flip a copy as a whole is no edit of it.
    bool isEdited(const Copy& copy) const {
        if (copy.isRegrouped)
            return true;
        if (isPlacedAlike(m_before[copy.place], copy.frame))
            return isChanged(copy.slot, true) ||
                   std::ranges::any_of(copy.now, [&](int slot) { return isChanged(slot, false); });
        const Transform how = between(m_before[copy.place], copy.frame);
        Actor moved = m_before[copy.place];
        transform(moved, how);
        return distance(moved.get(Role::Travel), copy.frame.get(Role::Travel)) > jointTolerance ||
               !std::ranges::all_of(copy.now, [&](int slot) {
                   return isMovedBy(how, m_before[m_draft.from(slot)], m_draft.actors()[slot]);
               });
    }

    bool gainDifferently() const {
        std::set<std::vector<int>> orders;
        for (const Copy& copy : m_sources) {
            std::vector<int> order;
            order.reserve(copy.now.size());
            for (const int slot : copy.now)
                order.push_back(copy.indexOf(m_draft.from(slot)));
            if (std::ranges::contains(order, none))
                orders.insert(order);
        }
        return orders.size() > 1;
    }

    /// Where an edit has moved the pivot, each of the others moves in the same way.
    void placeFrames() {
        for (Copy& source : m_sources) {
            for (const int slot : source.now)
                source.area = source.area.merged(m_draft.actors()[slot].parts().restBounds());
            if (!m_changedGroup && isChanged(source.slot, true))
                m_changedGroup = Member{none, &source, source.frame};
        }
        if (!m_changedGroup)
            return;
        for (Copy& copy : m_copies) {
            if (!isPlacedAlike(m_before[copy.place], copy.frame))
                continue;
            copy.frame = m_changedGroup->actor;
            transform(copy.frame, between(m_before[m_changedGroup->source->place], m_before[copy.place]));
        }
    }

    /// The first copy whose members came or went gives the order. Each member is from the first copy that changed it.
    std::vector<Member> agreedMembers() {
        const auto regrouped = std::ranges::find_if(m_sources, [](const Copy& copy) { return copy.isRegrouped; });
        Copy& model = regrouped == m_sources.end() ? m_sources.front() : *regrouped;
        std::vector<Member> members;
        QHash<ActorId, int> numbers;
        for (const int slot : model.now) {
            Member member{model.indexOf(m_draft.from(slot))};
            if (member.index == none)
                member = {none, &model, m_draft.actors()[slot]};
            else if (std::ranges::any_of(m_sources,
                                         [&](const Copy& copy) { return copy.slotOf[member.index] == none; }))
                continue;
            numbers.insert(m_draft.actors()[slot].id, static_cast<int>(members.size()));
            for (Copy& copy : member.index == none ? std::span<Copy>() : m_sources) {
                const Actor& own = m_draft.actors()[copy.slotOf[member.index]];
                numbers.insert(own.id, static_cast<int>(members.size()));
                if (!member.source && isChanged(copy.slotOf[member.index], false))
                    member = {member.index, &copy, own};
            }
            members.push_back(std::move(member));
        }
        for (Member& member : members) {
            if (!member.source)
                continue;
            member.parent = numbers.value(*member.actor.group(), none);
            noteOwnFlags(member);
        }
        if (m_changedGroup)
            noteOwnFlags(*m_changedGroup);
        return members;
    }

    void noteOwnFlags(const Member& member) {
        Copy& source = *member.source;
        if (source.ownFlags || flagsOf(member.actor).empty())
            return;
        if (!m_numbers)
            m_numbers.emplace(m_draft.actors());
        std::vector<int> whole = source.now;
        whole.push_back(source.slot);
        source.ownFlags = m_numbers->usedOnlyBy(m_draft.actors(), whole);
    }

    /// The names that one copy's flags have in another, as their members used them before the change.
    QHash<QString, QString> flagNames(const Copy& from, const Copy& to) const {
        QHash<QString, QString> names;
        for (int i = none; i < std::ssize(from.places); ++i) {
            const QStringList theirs = flagsOf(m_before[i == none ? from.place : from.places[i]]);
            const QStringList ours = flagsOf(m_before[i == none ? to.place : to.places[i]]);
            for (qsizetype term = 0; theirs.size() == ours.size() && term < ours.size(); ++term)
                names.insert(theirs[term], ours[term]);
        }
        return names;
    }

    using FlagNames = std::map<const Copy*, QHash<QString, QString>>;

    Actor copyOf(const Member& member, const Copy& to, FlagNames& known) {
        const Copy& from = *member.source;
        Actor actor = member.actor;
        transform(actor, between(from.frame, to.frame), from.area);
        if (const QStringList flags = from.ownFlags ? flagsOf(actor) : QStringList(); !flags.empty()) {
            if (!known.contains(&from))
                known[&from] = flagNames(from, to);
            QHash<QString, QString>& names = known[&from];
            for (const QString& flag : flags)
                if (!names.contains(flag) && from.ownFlags->contains(flag))
                    names.insert(flag, m_numbers->copyOf(flag));
            renameFlags(actor, names);
        }
        return actor;
    }

    void update(const Copy& copy, const std::vector<Member>& members) {
        FlagNames names;
        const Actor group = m_draft.actors()[copy.slot];
        if (m_changedGroup && m_changedGroup->source != &copy)
            m_draft.replace(copy.slot, withOwnParts(copyOf(*m_changedGroup, copy, names), group, true));

        std::vector<int> order;
        for (const Member& member : members) {
            if (member.index != none) {
                order.push_back(copy.slotOf[member.index]);
            } else if (member.source == &copy) {
                order.push_back(*std::ranges::find_if(
                    copy.now, [&](int slot) { return m_draft.actors()[slot].id == member.actor.id; }));
            } else {
                Actor added;
                added.id = m_newId();
                added.layer = group.layer;
                order.push_back(m_draft.append(added));
            }
        }
        for (size_t i = 0; i < members.size(); ++i) {
            if (!members[i].source || members[i].source == &copy)
                continue;
            Actor actor = withOwnParts(copyOf(members[i], copy, names), m_draft.actors()[order[i]], false);
            actor.editNotes().group = {members[i].parent == none ? group.id
                                                                 : m_draft.actors()[order[members[i].parent]].id};
            m_draft.replace(order[i], std::move(actor));
        }
        std::vector<int> kept = order;
        std::ranges::sort(kept);
        for (const int slot : copy.now)
            if (!std::ranges::binary_search(kept, slot))
                m_draft.remove(slot);
        m_draft.reorder(order);
    }

    const std::vector<Actor>& m_before;
    Draft& m_draft;
    std::optional<CopyFlags>& m_numbers;
    const std::function<ActorId()>& m_newId;
    std::vector<Copy> m_copies; ///< Those that were edited come first.
    std::span<Copy> m_sources;
    std::optional<Member> m_changedGroup;
};

} // namespace

int linkOf(const Actor& actor) {
    return actor.isGroup() ? std::get<GroupActor>(actor.data).link : 0;
}

Following followLinks(const Level& level, const GroupTree& tree, Draft& draft, const std::function<ActorId()>& newId) {
    std::map<int, std::vector<int>> byLink;
    for (const int group : tree.groups())
        if (const int link = linkOf(level.actors[group]); link != 0)
            byLink[link].push_back(group);
    // Copies within copies go first. They have the fewer members.
    std::multimap<size_t, const std::vector<int>*> bySize;
    for (const auto& family : byLink)
        if (family.second.size() > 1)
            bySize.emplace(tree.withMembers(std::array{family.second.front()}).size(), &family.second);
    std::optional<CopyFlags> numbers;
    Following result;
    // Those of one size cannot be within one another, so they share a tree.
    std::optional<GroupTree> now;
    for (size_t size = 0; const auto& family : bySize) {
        if (std::exchange(size, family.first) != family.first) {
            now = draft.tree();
            numbers.reset();
        }
        CopySet(level, draft, numbers, newId).follow(tree, *now, *family.second, result);
    }
    return result;
}

} // namespace kekkai
