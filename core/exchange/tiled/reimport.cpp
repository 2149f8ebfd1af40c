#include "reimport.h"

#include "ids.h"
#include "json_fields.h"
#include "transform.h"
#include "validation.h"

#include <bit>

namespace kekkai {

namespace {

bool givesShape(const Field& field) {
    const auto hasAny = [&](auto... roles) { return (field.has(roles) || ...); };
    return hasAny(Role::Position, Role::End, Role::Points, Role::Radius, Role::Size, Role::Angle, Role::Closed,
                  Role::Flipped);
}

/// Files are renamed as they are brought in, so their names tell nothing. They are always the map's.
bool givesPicture(const Field& field) {
    return field.holds<Tiles>() || field.key == "file";
}

/// The same in every release, as long as the field is written the same.
struct Digest {
    std::uint64_t bits = 0;

    void add(std::uint64_t word) { bits = std::rotl(bits ^ word, 27) * 0x9e3779b97f4a7c15; }
    void add(double number) { add(static_cast<std::uint64_t>(std::llround(number * 1000))); }
    void add(std::string_view text) {
        for (const char letter : text)
            add(std::uint64_t{static_cast<unsigned char>(letter)});
    }
    void add(const Points& points) {
        for (const Vec2 point : points) {
            add(point.x);
            add(point.y);
        }
    }
    template <class Type>
    void addValue(const Type& value) {
        if constexpr (OneOf<Type, double, Points>)
            add(value);
        else if constexpr (OneOf<Type, bool>)
            add(std::uint64_t{value});
        else
            add(jsonText([&](JsonWriter& out) {
                    writeValue(out, Value(std::in_place_type<Type>, value));
                }).toStdString());
    }
    std::uint32_t value() const { return bits >> 32; }
};

Actor moved(Actor actor, Vec2 offset) {
    if (offset != Vec2{})
        transform(actor, Transform::moving(offset), Box::around({}, infinity));
    return actor;
}

const QString propertyPrefix = QStringLiteral("properties.");

UserData merged(UserData mine, const UserData& theirs, const std::function<bool(const QString&)>& changed) {
    mine.members.removeIf([&](const JsonMember& member) { return changed(propertyPrefix + member.key); });
    for (qsizetype place = 0; place < theirs.members.size(); ++place)
        if (changed(propertyPrefix + theirs.members[place].key))
            mine.members.insert(std::min(place, mine.members.size()), theirs.members[place]);
    return mine;
}

/// `was` and `now` are the records of the last import and of this one.
Actor merged(const Actor& mine, const Actor& theirs, const MapLink::Made& was, const MapLink::Made& now,
             bool takesShape) {
    const auto changed = [&](const QString& key) { return was.fields.value(key) != now.fields.value(key); };
    Actor result = takesShape ? theirs : mine;
    result.id = mine.id;
    result.layer = mine.layer;
    if (!mine.notes().unknown.empty())
        result.editNotes().unknown = mine.notes().unknown;
    for (const Field& field : result.type().fields) {
        const Actor& side = givesPicture(field) || changed(field.keyText()) ? theirs : mine;
        const Field* source = givesShape(field) ? nullptr : side.type().fields.find(field.key);
        const Value value = field.holds<UserData>()
                                ? merged(mine.notes().properties, theirs.notes().properties, changed)
                                : (source ? source->get(side) : field.get(result));
        if (value.index() == field.initial.index() && value != field.get(result))
            field.set(result, value);
    }
    if (!faultIn(result))
        return result;
    result = theirs;
    result.layer = mine.layer;
    return result;
}

/// What an outline's source begins with, or nothing for any other.
QString outlinesOf(const MapLink::Made& made) {
    return made.source.section(u'#', 0, -2);
}

/// The map's layers in its order, with each of the level's own after the one that it followed.
QStringList mergedLayers(const QStringList& mine, QStringList theirs) {
    for (qsizetype after = -1; const QString& name : mine)
        if (const qsizetype known = theirs.indexOf(name); known >= 0)
            after = known;
        else
            theirs.insert(++after, name);
    return theirs;
}

QStringList layersOf(const Header& header) {
    return header.layers.empty() ? QStringList{QString()} : header.layers;
}

class Reimport {
public:
    Reimport(const Level& level, Level fresh)
        : m_level(level), m_fresh(std::move(fresh)), m_old(level.header.tiled), m_link(m_fresh.header.tiled),
          m_shift(m_link.shift - m_old.shift) {
        for (int place = 0; place < std::ssize(level.actors); ++place) {
            m_places.insert(level.actors[place].id, place);
            m_slots.push_back({moved(level.actors[place], m_shift), {}});
        }
    }

    Change run(bool isWhole, const std::function<ActorId()>& newId) {
        QHash<QString, const MapLink::Made*> before;
        for (const MapLink::Made& made : m_old.made)
            before.insert(made.source, &made);
        followEditedOutlines(before);
        const bool hasOwnPlayer = std::ranges::any_of(m_level.actors, [&](const Actor& actor) {
            return isPlayer(actor) &&
                   std::ranges::none_of(m_old.made, [&](const MapLink::Made& made) { return made.id == actor.id; });
        });
        QHash<ActorId, ActorId> ids;
        for (MapLink::Made& made : m_link.made)
            made.id = *ids.insert(made.id, before.contains(made.source) ? before[made.source]->id : newId());
        // The link lists the fresh actors in their order.
        int last = -1;
        for (qsizetype i = 0; i < m_link.made.size(); ++i) {
            Actor& theirs = m_fresh.actors[i];
            const MapLink::Made& now = m_link.made[i];
            theirs.id = now.id;
            retarget(theirs, [&](ActorId id) { return ActorRef{ids.value(id, id)}; });
            const MapLink::Made* was = before.take(now.source);
            if (!was && !(hasOwnPlayer && isPlayer(theirs)))
                (last < 0 ? m_first : m_slots[last].followers).push_back(theirs);
            else if (const int place = was ? m_places.value(was->id, -1) : -1; place >= 0)
                update(m_slots[last = place], theirs, *was, now);
        }
        QSet<const MapLink::Made*> gone(before.begin(), before.end());
        for (const MapLink::Made& made : m_old.made)
            if (gone.contains(&made) && !isWhole)
                m_link.made << made;
            else if (gone.contains(&made) && m_places.contains(made.id))
                m_slots[m_places[made.id]].actor.reset();
        return change();
    }

private:
    /// One of the level's actors, and the new ones that are to come after it.
    struct Slot {
        std::optional<Actor> actor;
        std::vector<Actor> followers;
    };

    static bool isPlayer(const Actor& actor) { return std::holds_alternative<PlayerActor>(actor.data); }

    MapLink::Made recordNow(const Actor& actor) const { return recordOf(moved(actor, -m_link.shift), {}); }

    void update(Slot& slot, const Actor& theirs, const MapLink::Made& was, const MapLink::Made& now) const {
        const bool isPlacedByHand = now.source == guessedStart && recordNow(*slot.actor).shape != was.shape;
        slot.actor = merged(*slot.actor, theirs, was, now, now.shape != was.shape && !isPlacedByHand);
    }

    /// An outline that has changed has a new source. One that the designer has edited goes on as the new one that
    /// covers most of it.
    void followEditedOutlines(QHash<QString, const MapLink::Made*>& before) const {
        QSet<QString> lasting;
        std::vector<std::pair<const MapLink::Made*, Box>> fresh;
        for (qsizetype i = 0; i < m_link.made.size(); ++i)
            if (const MapLink::Made& made = m_link.made[i]; before.contains(made.source))
                lasting << made.source;
            else if (!outlinesOf(made).isEmpty())
                fresh.emplace_back(&made, m_fresh.actors[i].parts().bounds);
        for (const MapLink::Made& was : m_old.made) {
            if (lasting.contains(was.source) || outlinesOf(was).isEmpty() || !m_places.contains(was.id))
                continue;
            const Actor& mine = *m_slots[m_places[was.id]].actor;
            if (recordNow(mine).fields == was.fields)
                continue;
            const Box bounds = mine.parts().restBounds();
            const auto likeness = [&](const std::pair<const MapLink::Made*, Box>& other) {
                const auto areaOf = [](const Box& box) { return box.isEmpty() ? 0 : box.size().x * box.size().y; };
                return outlinesOf(*other.first) == outlinesOf(was)
                           ? areaOf(bounds.clipped(other.second)) / std::max(1.0, areaOf(bounds.merged(other.second)))
                           : 0;
            };
            const auto heir = std::ranges::max_element(
                fresh, [&](const auto& a, const auto& b) { return likeness(a) < likeness(b); });
            if (heir == fresh.end() || likeness(*heir) == 0)
                continue;
            before.insert(heir->first->source, before.take(was.source));
            fresh.erase(heir);
        }
    }

    /// A layer that only one side has, and that has lost all its actors or gains none, is left out.
    QStringList layers() const {
        const QStringList mine = layersOf(m_level.header);
        const QStringList theirs = layersOf(m_fresh.header);
        QSet<QString> used;
        QSet<QString> wereUsed;
        for (const Actor& actor : m_first)
            used << theirs[actor.layer];
        for (size_t place = 0; place < m_slots.size(); ++place) {
            (m_slots[place].actor ? used : wereUsed) << mine[m_level.actors[place].layer];
            for (const Actor& actor : m_slots[place].followers)
                used << theirs[actor.layer];
        }
        QStringList all = mergedLayers(mine, theirs);
        all.removeIf([&](const QString& name) {
            return !used.contains(name) &&
                   (!mine.contains(name) || (wereUsed.contains(name) && !theirs.contains(name)));
        });
        return all;
    }

    Change change() {
        Header header = m_level.header;
        header.width = m_link.size.x == m_old.size.x ? header.width : m_link.size.x;
        header.height = m_link.size.y == m_old.size.y ? header.height : m_link.size.y;
        header.scale = m_fresh.header.scale;
        if (m_link.background != m_old.background)
            header.background = m_fresh.header.background;
        header.tiled = m_link;
        const QStringList all = layers();
        header.layers = all == QStringList{QString()} ? QStringList() : all;
        const auto placesOf = [&](const Header& side) {
            std::vector<int> places;
            for (const QString& name : layersOf(side))
                places.push_back(static_cast<int>(all.indexOf(name)));
            return places;
        };
        const std::vector<int> mine = placesOf(m_level.header);
        const std::vector<int> theirs = placesOf(m_fresh.header);
        Change result;
        int to = 0;
        const auto insert = [&](std::vector<Actor>& actors) {
            for (Actor& actor : actors) {
                actor.layer = theirs[actor.layer];
                result.insert(to++, std::move(actor));
            }
        };
        insert(m_first);
        for (int from = 0; Slot& slot : m_slots) {
            if (slot.actor)
                slot.actor->layer = mine[slot.actor->layer];
            if (slot.actor != m_level.actors[from])
                result.edits.push_back({from, slot.actor ? to : Edit::nowhere, slot.actor.value_or(Actor())});
            to += slot.actor ? 1 : 0;
            insert(slot.followers);
            ++from;
        }
        if (header != m_level.header)
            result.header = std::move(header);
        return result;
    }

    const Level& m_level;
    Level m_fresh;
    const MapLink& m_old;
    MapLink m_link;
    Vec2 m_shift;
    QHash<ActorId, int> m_places;
    std::vector<Actor> m_first;
    std::vector<Slot> m_slots;
};

} // namespace

MapLink::Made recordOf(const Actor& actor, const QString& source) {
    MapLink::Made made{actor.id, source, 0, {}};
    Digest shape;
    shape.add(actor.type().key);
    for (const Field& field : actor.fieldsInUse()) {
        if (givesPicture(field) || field.holds<UserData>() || !isStored(field, actor))
            continue;
        Digest own;
        Digest& digest = givesShape(field) ? shape : own;
        digest.add(field.key);
        field.view(actor, [&](const auto& value) { digest.addValue(value); });
        if (!givesShape(field))
            made.fields.insert(field.keyText(), own.value());
    }
    for (const JsonMember& member : actor.notes().properties.members) {
        Digest own;
        own.add(member.json.toStdString());
        made.fields.insert(propertyPrefix + member.key, own.value());
    }
    made.shape = shape.value();
    return made;
}

Change reimporting(const Level& level, Level fresh, bool isWhole, const std::function<ActorId()>& newId) {
    return Reimport(level, std::move(fresh)).run(isWhole, newId);
}

} // namespace kekkai
