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

/// `mine` is the level's, and `was`, `now` and `edited` are the records of the last import, of the map and of `mine`.
Actor merged(Actor mine, const Actor& theirs, const MapLink::Made& was, const MapLink::Made& now,
             const MapLink::Made& edited) {
    const bool takesShape = now.shape != was.shape && !(now.source == guessedStart && edited.shape != was.shape);
    if (mine.data.index() != theirs.data.index() && now.shape == was.shape && now.rest == was.rest)
        return mine;
    Actor result = theirs;
    result.id = mine.id;
    result.layer = mine.layer;
    if (!mine.notes().unknown.empty())
        result.editNotes().unknown = mine.notes().unknown;
    const bool sameType = mine.data.index() == theirs.data.index();
    for (const Field& field : result.type().fields) {
        const Field* own = mine.type().fields.find(field.key);
        const bool keepsRest = now.rest == was.rest || (edited.rest != was.rest && field.get(theirs) == field.initial);
        const bool keeps =
            givesShape(field)
                ? sameType && !takesShape
                : keepsRest && (sameType || &field >= &result.type().fields[result.type().firstNoteField]);
        if (own && keeps && !givesPicture(field) && own->get(mine) != field.get(result))
            field.set(result, own->get(mine));
    }
    return faultIn(result) ? theirs : result;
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

    Change run(const std::function<ActorId()>& newId) {
        QHash<QString, const MapLink::Made*> before;
        for (const MapLink::Made& made : m_old.made)
            before.insert(made.source, &made);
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
            if (!was)
                (last < 0 ? m_first : m_slots[last].followers).push_back(theirs);
            else if (const int place = m_places.value(was->id, -1); place >= 0)
                update(m_slots[last = place], theirs, *was, now);
        }
        for (const MapLink::Made* gone : std::as_const(before))
            if (m_places.contains(gone->id))
                m_slots[m_places[gone->id]].actor.reset();
        return change();
    }

private:
    /// One of the level's actors, and the new ones that are to come after it.
    struct Slot {
        std::optional<Actor> actor;
        std::vector<Actor> followers;
    };

    void update(Slot& slot, const Actor& theirs, const MapLink::Made& was, const MapLink::Made& now) const {
        const int layer = slot.actor->layer;
        slot.actor = merged(*slot.actor, theirs, was, now, recordOf(moved(*slot.actor, -m_link.shift), {}));
        slot.actor->layer = layer;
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
        header.width = m_fresh.header.width;
        header.height = m_fresh.header.height;
        header.scale = m_fresh.header.scale;
        if (!header.background.rgba)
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
        for (int from = 0; Slot & slot : m_slots) {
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
    Digest shape;
    Digest rest;
    shape.add(actor.type().key);
    for (const Field& field : actor.fieldsInUse()) {
        if (givesPicture(field) || !isStored(field, actor))
            continue;
        Digest& digest = givesShape(field) ? shape : rest;
        digest.add(field.key);
        field.view(actor, [&](const auto& value) { digest.addValue(value); });
    }
    return {actor.id, source, shape.value(), rest.value()};
}

Change reimporting(const Level& level, Level fresh, const std::function<ActorId()>& newId) {
    return Reimport(level, std::move(fresh)).run(newId);
}

} // namespace kekkai
