#include "object_import.h"

#include "actor_json.h"
#include "formats.h"
#include "json_parser.h"
#include "transform.h"

namespace kekkai {

namespace {

using Shape = TiledObject::Shape;

std::vector<Vec2> capsuleOf(Vec2 size) {
    const double radius = std::min(std::abs(size.x), std::abs(size.y)) / 2;
    const Vec2 reach = absolute(size) / 2 - Vec2{radius, radius};
    std::vector<Vec2> points;
    for (const double end : {1.0, -1.0})
        for (int i = 0; i <= sidesOfCircle / 2; ++i)
            points.push_back(
                tidy(size / 2 +
                     (reach + Rotation::degrees(360.0 * i / sidesOfCircle - 90)(unit(reach, {1, 0})) * radius) * end));
    return points;
}

/// The object's outline about its position, before projection and rotation.
std::vector<Vec2> outlineOf(const TiledObject& object) {
    const Vec2 size = object.size;
    if (object.shape == Shape::Polygon || object.shape == Shape::Polyline)
        return object.points;
    if (size == Vec2{} ||
        (object.shape != Shape::Rectangle && object.shape != Shape::Ellipse && object.shape != Shape::Capsule))
        return {};
    if (size.x == 0 || size.y == 0)
        return {{}, size};
    if (object.shape == Shape::Rectangle)
        return {{}, {size.x, 0}, size, {0, size.y}};
    if (object.shape == Shape::Capsule && size.x != size.y)
        return capsuleOf(size);
    std::vector<Vec2> points;
    for (int i = 0; i < sidesOfCircle; ++i) {
        const Rotation turn = Rotation::degrees(360.0 * i / sidesOfCircle);
        points.push_back(tidy({size.x * (1 + turn.cos) / 2, size.y * (1 + turn.sin) / 2}));
    }
    return points;
}

/// The type for an object whose class names none.
std::optional<ActorData> typeByShape(const TiledObject& object, size_t corners, bool flat) {
    const Vec2 size = absolute(object.size);
    if (corners < 2)
        return std::nullopt;
    if (corners == 2)
        return LineActor{};
    if (flat && std::min(size.x, size.y) >= sideRange.least) {
        if (object.shape == Shape::Rectangle && std::fmod(object.rotation, 90) == 0)
            return RectActor{};
        if ((object.shape == Shape::Ellipse || object.shape == Shape::Capsule) && size.x == size.y)
            return CircleActor{};
    }
    return PolygonActor{};
}

void takeShape(Actor& actor, const TiledObject& object, const std::vector<Vec2>& outline,
               const TiledProjection& projection, bool boxTurns) {
    const Rotation turn = Rotation::degrees(object.rotation);
    const Vec2 origin = tidy(projection.origin + projection.direction(object.position));
    const auto drawnAt = [&](Vec2 point) { return tidy(origin + turn(projection.direction(point))); };

    actor.set(Role::Angle, object.rotation);
    if (actor.has(Role::End))
        return setNodes(actor, std::array{drawnAt(outline.front()), drawnAt(outline.back())});
    if (actor.has(Role::Points)) {
        Points points;
        for (const Vec2 point : outline)
            points << tidy(projection.direction(point));
        actor.set(Role::Position, origin);
        actor.set(Role::Points, points);
        actor.set(Role::Closed, object.shape != Shape::Polyline);
        return;
    }
    Box frame = object.points.empty() ? Box::between({}, object.size) : Box{};
    for (const Vec2 point : object.points)
        frame = frame.merged(point);

    // A star is exported about its centre, which is not the middle of its bounds.
    const bool aboutCentre = actor.has(Role::Angle) && actor.has(Role::Radius) && !object.points.empty() &&
                             frame.grown(-safetyMargin).contains(Vec2{});
    actor.set(Role::Position, object.shape == Shape::Tile || object.shape == Shape::Text
                                  ? middleOf(object, projection)
                                  : drawnAt(aboutCentre ? Vec2{} : frame.centre()));
    const Vec2 size = frame.size();
    double radius = aboutCentre ? 0 : std::min(size.x, size.y) / 2;
    for (const Vec2 point : object.points)
        radius = aboutCentre ? std::max(radius, tidy(length(point))) : radius;
    if (actor.has(Role::Radius) && radius > 0)
        actor.set(Role::Radius, radius);
    if (actor.has(Role::Size) && !boxTurns)
        actor.set(Role::Angle, 0.0);
    if (actor.has(Role::Size) && size != Vec2{})
        actor.set(Role::Size, !boxTurns && std::abs(turn.sin) > std::abs(turn.cos) ? Vec2{size.y, size.x} : size);
}

void takePicture(ImageActor& image, const TiledObject& object) {
    const std::uint32_t id = object.tile.number();
    const TiledImage& whole = object.tileset->imageOf(id);
    image.file.path = whole.path;
    if (const Box part = object.tileset->partOf(id);
        (object.tileset->image.isSet() || !object.tileset->tile(id).part.isEmpty()) && part != Box{{}, whole.size}) {
        image.cropCorner = part.low;
        image.cropSize = part.size();
    }
    image.flipped = object.tile.has(Cell::flippedAcross) != object.tile.has(Cell::flippedDown);
    if (object.tile.has(Cell::flippedDown))
        image.angle = tidy(image.angle + 180);
}

void takeWords(Actor& actor, const TiledObject& object) {
    auto& words = std::get<TextActor>(actor.data);
    const Lettering& lettering = object.text->lettering;
    (words.text.en.isEmpty() && !words.text.ja.isEmpty() ? words.text.ja : words.text.en) = object.text->words;
    words.size = lettering.size;
    words.box = Box{{}, {10'000, 10'000}}.nearest(tidy(object.size / lettering.size));
    words.across = lettering.across;
    words.down = lettering.down;
    words.wraps = lettering.wraps;
    words.bold = lettering.bold;
    words.italic = lettering.italic;
    actor.editNotes().color.rgba = object.text->color;
}

/// What Tiled itself shows wins over any property.
void takeLook(Actor& actor, const TiledObject& object) {
    if (auto* image = std::get_if<ImageActor>(&actor.data); image && object.tileset)
        takePicture(*image, object);
    if (object.text && std::holds_alternative<TextActor>(actor.data))
        takeWords(actor, object);
}

void refuseIfFar(const TiledObject& object) {
    for (const double number : {object.position.x, object.position.y, object.size.x, object.size.y, object.rotation})
        refuseIf(numberFault("x, y, width, height, rotation", number, {-4 * limits::coordinate, 4 * limits::coordinate},
                             false));
}

Actor placed(ActorData data, const TiledObject& object, const TiledProjection& projection, bool boxTurns) {
    refuseIfFar(object);
    Actor actor({}, std::move(data));
    actor.id = object.id > 0 ? object.id : Actor::noId;
    takeShape(actor, object, outlineOf(object), projection, boxTurns);
    actor.set(Role::Destination, actor.position);
    return actor;
}

void setField(Actor& actor, const Field& field, const TiledProperty& property, int version) {
    // Old maps give every property as a string, and lists go out as JSON in one.
    // Tiled writes an unset colour as nothing, and an unset object as 0.
    if ((field.holds<Tint>() && property.value.isEmpty()) || (field.holds<ActorRef>() && property.value == u"0"))
        return;
    if (field.holds<Messages>() && !(property.value.startsWith(u'[') && asJson(property.value)))
        return field.set(actor, Messages{{{property.value, {}, {}}}});
    const bool takesText = jsonText([&](JsonWriter& out) { writeValue(out, field.initial); }).startsWith('"') &&
                           !property.value.startsWith(u'{');
    if (field.holds<Terms>() && property.value.isEmpty())
        return;
    const bool isOneTerm = field.holds<Terms>() && !property.value.startsWith(u'[');
    const auto json = takesText || isOneTerm ? std::nullopt : asJson(property.value);
    const JsonTape tape = parseJson(jsonText([&](JsonWriter& out) {
        out.beginObject();
        out.key(field.key).raw(json.value_or(valueJson(property)));
        out.end();
    }));
    UnknownKeys unknown;
    unknown.version = version;
    field.set(actor, readValue(field, Json(tape).begin(), unknown));
}

/// Only the fields that `version` had are set. With `classed`, a property that does not fit its field is refused.
void takeProperties(Actor& actor, const TiledObject& object, bool classed, int version, bool isOwnMap) {
    TiledProperties users;
    bool anyRenamed = false;
    if ((!classed || findProperty(object.properties, typeProperty)) && !object.className.isEmpty())
        users.push_back({QStringLiteral("class"), TiledProperty::Kind::String, object.className});
    for (const TiledProperty& property : object.properties) {
        if (property.name.startsWith(ownPrefix))
            continue;
        const Field* field = fieldForProperty(actor.type(), property.name);
        if (field && (field->since > version || (field->isStyle && field->since > 1 && !isOwnMap) ||
                      (field->holds<ActorRef>() && property.kind != TiledProperty::Kind::Object)))
            field = nullptr;
        try {
            if (field)
                within([&] { return Tr::tr("property \"%1\"").arg(excerpt(property.name)); },
                       [&] { setField(actor, *field, property, version); });
        } catch (const FileError&) {
            // In another game's map, a name that happens to be one of ours may mean anything.
            if (classed && (isOwnMap || !field->isStyle))
                throw;
            field = nullptr;
        }
        if (field)
            continue;
        TiledProperty own = property;
        if (own.name.startsWith(userPrefix))
            own.name.remove(0, userPrefix.size());
        // Only those two ways can a name come twice.
        own.name == u"class" || own.name != property.name || anyRenamed ? setProperty(users, own)
                                                                        : users.push_back(own);
        anyRenamed = anyRenamed || own.name != property.name;
    }
    if (users.empty() && object.name.isEmpty())
        return;
    Notes& notes = actor.editNotes();
    notes.name = object.name;
    notes.properties = userDataOf(users);
}

} // namespace

const Field* fieldForProperty(const ActorType& type, const QString& name) {
    const auto field = std::ranges::find_if(type.fields, [&](const Field& f) {
        return name.compare(QLatin1String(f.key.data(), std::ssize(f.key)), Qt::CaseInsensitive) == 0;
    });
    if (field == type.fields.end() || field->key == "name" || field->key == "properties")
        return nullptr;
    const auto hasAny = [&](auto... roles) { return (field->has(roles) || ...); };
    return hasAny(Role::Position, Role::End, Role::Points, Role::Radius, Role::Size, Role::Angle, Role::Closed,
                  Role::Smooth)
               ? nullptr
               : &*field;
}

std::vector<Vec2> outlineInLevel(const TiledObject& object, const TiledProjection& projection) {
    refuseIfFar(object);
    const Rotation turn = Rotation::degrees(object.rotation);
    std::vector<Vec2> points = outlineOf(object);
    for (Vec2& point : points)
        point = projection.origin + projection.direction(object.position) + turn(projection.direction(point));
    return points;
}

Vec2 middleOf(const TiledObject& object, const TiledProjection& projection) {
    Vec2 anchor = object.shape == Shape::Tile ? projection.tileAnchor : Vec2{};
    if (const TiledTileset* tileset = object.tileset.get()) {
        const Vec2 own = tileset->partOf(object.tile.number()).size();
        anchor = tileset->anchor.value_or(anchor) -
                 Vec2{tileset->offset.x / std::max(own.x, 1.0), tileset->offset.y / std::max(own.y, 1.0)};
    }
    return tidy(
        tidy(projection.origin + projection.direction(object.position)) +
        Rotation::degrees(object.rotation)({object.size.x * (0.5 - anchor.x), object.size.y * (0.5 - anchor.y)}));
}

const ActorType* actorTypeOf(const TiledObject& object) {
    // A "floor" is as likely to be something to stand on.
    const ActorType* named = object.className.isEmpty() ? nullptr : actorTypeNamed(object.className.toStdString());
    return named && named->family != Family::Scenery ? named : nullptr;
}

std::optional<Actor> wallFrom(const TiledObject& object, const TiledProjection& projection) {
    const auto data = typeByShape(object, outlineOf(object).size(), projection.isFlat());
    if (!data)
        return std::nullopt;
    Actor actor = placed(*data, object, projection, false);
    takeProperties(actor, object, false, 1, false);
    return actor;
}

Actor markerFrom(ActorData data, const TiledObject& object, const TiledProjection& projection) {
    const bool boxTurns = std::holds_alternative<ImageActor>(data);
    Actor actor = placed(std::move(data), object, projection, boxTurns);
    takeProperties(actor, object, false, 0, false);
    takeLook(actor, object);
    return actor;
}

std::optional<Actor> plainActorFrom(const TiledObject& object, const TiledProjection& projection,
                                    ExportVersion version) {
    refuseIfFar(object);
    const TiledProperty* ownType = findProperty(object.properties, typeProperty);
    const ActorType* named =
        version ? actorTypeNamed((ownType ? ownType->value : object.className).toStdString()) : actorTypeOf(object);
    if (named && version && named->since > *version)
        named = nullptr;
    const bool needsOutline = named && (named->prototype.has(Role::End) || named->prototype.has(Role::Points));
    const auto byShape = typeByShape(object, outlineOf(object).size(), projection.isFlat());
    // Where a wall or a block cannot take the shape that was drawn, such as a line of three points or a slanting
    // rectangle that flies, the shape wins.
    const bool isBox = (object.shape == Shape::Rectangle && projection.isFlat()) ||
                       (object.shape == Shape::Tile && named && named->family == Family::Scenery);
    const bool boxTurns = named && named->prototype.has(Role::Size) && named->prototype.has(Role::Angle) &&
                          version != 1 && isBox && !findProperty(object.properties, u"vx") &&
                          !findProperty(object.properties, u"vy");
    const bool isItsShape = named && named->isPlainShape && !boxTurns;
    const bool fits = named && !(needsOutline && !byShape) &&
                      !(isItsShape && byShape && std::holds_alternative<PolygonActor>(*byShape));
    const auto data = fits ? named->prototype.data : byShape;
    if (!data)
        return std::nullopt;
    Actor actor = placed(*data, object, projection, boxTurns);
    // In another game's map, only an object that has one of Kekkai's classes is wired by its properties.
    takeProperties(actor, object, named != nullptr, version.value_or(named ? levelFormat.version() : 1),
                   version.has_value());
    takeLook(actor, object);
    return actor;
}

} // namespace kekkai
