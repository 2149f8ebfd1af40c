#include "actor_json.h"
#include "formats.h"
#include "json_parser.h"
#include "object_import.h"
#include "overlap.h"
#include "transform.h"

namespace kekkai {

namespace {

using Shape = TiledObject::Shape;

/// Whether its notes hold more than numbers, which Tiled might alter in ways that cannot be foreseen.
bool hasWords(const Actor& actor) {
    Notes rest = actor.notes();
    static_cast<Travelling&>(rest) = {.movesWhen = rest.movesWhen};
    if (fitsTiled(rest.group.id.value_or(0)))
        rest.group = {};
    return rest != Notes{};
}

/// One unbroken path over all the edges. A star's further loops are entered where they cross its first edge.
std::vector<Vec2> pathOver(std::span<const Segment> edges) {
    std::vector<std::span<const Segment>> loops;
    for (size_t first = 0, i = 1; i <= edges.size(); ++i) {
        if (i < edges.size() && edges[i].a == edges[i - 1].b)
            continue;
        loops.push_back(edges.subspan(first, i - first));
        first = i;
    }
    std::vector<Vec2> path{edges[0].a};
    for (size_t i = 1; i < loops.size(); ++i) {
        const Vec2 junction = crossing(edges[0], loops[i][0]).value_or(edges[0].a);
        path.push_back(junction);
        for (const Segment& edge : loops[i])
            path.push_back(edge.b);
        path.push_back(junction);
    }
    for (const Segment& edge : loops[0])
        path.push_back(edge.b);
    return path;
}

void giveShape(TiledObject& object, const Actor& actor) {
    object.rotation = actor.get(Role::Angle);
    Actor upright = actor;
    upright.set(Role::Angle, 0);
    transform(upright, {actor.position, {}});
    const Parts parts = upright.parts();
    object.position = actor.position;
    if (parts.form == Form::Hull) {
        object.shape =
            parts.hull.radius > 0 ? Shape::Ellipse : (parts.hull == Hull{} ? Shape::Point : Shape::Rectangle);
        object.position = tidy(actor.position - Rotation::degrees(object.rotation)(parts.hull.extent()));
        object.size = parts.hull.extent() * 2;
        return;
    }
    object.points = pathOver(parts.edges());
    for (Vec2& point : object.points)
        point = tidy(point);
    const bool closed = object.points.size() > 3 && object.points.front() == object.points.back() &&
                        (!actor.has(Role::Closed) || actor.get(Role::Closed));
    object.shape = closed ? Shape::Polygon : Shape::Polyline;
    if (closed)
        object.points.pop_back();
}

/// Gives the keys of the fields that Tiled then shows itself.
std::vector<std::string_view> giveLook(TiledObject& object, const Actor& actor) {
    if (const auto* image = std::get_if<ImageActor>(&actor.data); image && !image->file.path.isEmpty()) {
        TiledTileset tileset;
        tileset.tiles[0] = {.image = {.path = xmlSafe(image->file.path)}, .part = actor.parts().styled().crop};
        object.shape = Shape::Tile;
        object.tileset = std::make_shared<const TiledTileset>(std::move(tileset));
        object.tile = {image->flipped ? Cell::flippedAcross : 0};
        object.position = tidy(object.position + Rotation::degrees(object.rotation)({0, object.size.y}));
        return {"file", "flipped", "cropX", "cropY", "cropWidth", "cropHeight"};
    }
    const auto* words = std::get_if<TextActor>(&actor.data);
    if (!words)
        return {};
    Lettering lettering = actor.parts().styled().lettering;
    lettering.size = std::round(lettering.size);
    object.shape = Shape::Text;
    object.text = std::make_shared<const TiledText>(
        TiledText{xmlSafe(words->text.in(Language::English)).replace("\r\n", "\n").replace(u'\r', u'\n'), lettering,
                  actor.notes().color.rgba.value_or(0xfff2f4f8)});
    return {words->text.ja.isEmpty() ? "text" : "",
            "size",
            "bold",
            "italic",
            "boxWidth",
            "boxHeight",
            "alignX",
            "alignY",
            "wraps",
            "color"};
}

TiledObject plainObjectFrom(const Actor& actor) {
    TiledObject object{actor.id, xmlSafe(actor.notes().name), actor.type().key};
    giveShape(object, actor);
    const std::vector<std::string_view> shown = giveLook(object, actor);
    for (const Field& field : actor.type().fields) {
        if (!isStored(field, actor) || !fieldForProperty(actor.type(), field.keyText()) ||
            std::ranges::contains(shown, field.key))
            continue;
        object.properties.push_back(propertyOf(
            field.keyText(), parseJson(jsonText([&](JsonWriter& out) { writeValue(out, field.get(actor)); }))));
        if (field.holds<ActorRef>())
            object.properties.back().kind = TiledProperty::Kind::Object;
    }
    for (TiledProperty& property : propertiesOf(actor.notes().properties)) {
        if (property.name == u"class" && property.kind == TiledProperty::Kind::String && !property.value.isEmpty() &&
            property.customType.isEmpty()) {
            object.properties.push_back({typeProperty.toString(), TiledProperty::Kind::String,
                                         std::exchange(object.className, xmlSafe(property.value))});
            continue;
        }
        if (const QString& name = property.name;
            fieldForProperty(actor.type(), name) || name.startsWith(ownPrefix) || name.startsWith(userPrefix))
            property.name.prepend(userPrefix);
        object.properties.push_back(std::move(property));
    }

    // Tiled cannot write control characters back, in either form.
    for (TiledProperty& property : object.properties) {
        property.name = xmlSafe(property.name);
        property.value = xmlSafe(property.value);
    }

    return object;
}

/// Tiled's JSON gives the members of a class no types.
void dropTypesInClasses(TiledProperty& property) {
    if (property.kind == TiledProperty::Kind::Class)
        property.members = untypedPropertyOf({}, parseJson(property.value.toUtf8())).members;
    else
        for (TiledProperty& item : property.members)
            dropTypesInClasses(item);
}

/// The object at its worst once Tiled has saved it: TMX keeps 6 digits of a coordinate, and JSON 15 of a property.
TiledObject afterTiled(TiledObject object) {
    const auto shorten = [](double& value) {
        if (value != std::floor(value) || std::abs(value) >= 1e6)
            value = QByteArray::number(value, 'g', 6).toDouble();
    };
    for (double* value : {&object.position.x, &object.position.y, &object.size.x, &object.size.y, &object.rotation})
        shorten(*value);
    for (Vec2& point : object.points) {
        shorten(point.x);
        shorten(point.y);
    }
    // Before 1.9, it knows nothing of a part of a picture.
    if (object.tileset) {
        TiledTileset whole = *object.tileset;
        whole.tiles[0].part = {};
        object.tileset = std::make_shared<const TiledTileset>(std::move(whole));
    }
    for (TiledProperty& property : object.properties) {
        dropTypesInClasses(property);
        if (property.kind == TiledProperty::Kind::Float)
            property.value = numberText(QString::number(property.value.toDouble(), 'g', 15).toDouble());
    }
    return object;
}

bool isAlike(const Value& a, const Value& b) {
    // Well past the 15 digits that Tiled keeps, and short of any edit.
    constexpr double leastEdit = 1e-8;
    const auto close = [](double x, double y) { return std::abs(x - y) <= leastEdit * std::max(1.0, std::abs(x)); };
    if (const double* number = std::get_if<double>(&a))
        return close(*number, std::get<double>(b));
    const Points* points = std::get_if<Points>(&a);
    if (!points)
        return a == b;
    const auto& others = std::get<Points>(b);
    return std::equal(points->begin(), points->end(), others.begin(), others.end(),
                      [&](Vec2 p, Vec2 q) { return close(p.x, q.x) && close(p.y, q.y); });
}

/// The members of `found`, but from `exact` for each that Tiled still shows as it was exported.
UserData merged(const UserData& found, const UserData& exact) {
    // Tiled writes several lines as XML text, whose line ends are all alike.
    const auto shown = [](const QByteArray& json) {
        const JsonTape tape = parseJson(json);
        return Json(tape).kind() == Json::Kind::Number
                   ? QString::number(Json(tape).number(), 'g', 15)
                   : xmlSafe(propertyOf({}, tape).value).replace("\r\n", "\n").replace(u'\r', u'\n');
    };
    QHash<QString, QByteArray> unmatched;
    for (const JsonMember& member : found.members)
        unmatched.insert(member.key, member.json);
    UserData result;
    for (const JsonMember& member : exact.members + found.members)
        if (const QByteArray now = unmatched.take(member.key); !now.isEmpty())
            result.members.push_back({member.key, shown(now) == shown(member.json) ? member.json : now});
    return result;
}

/// Takes from `found` the fields that were edited in Tiled, and from `exact` the rest.
Actor merged(const Actor& found, Actor exact) {
    const TiledObject exported = plainObjectFrom(exact);
    const std::array unedited{plainActorFrom(exported, {}, levelFormat.version()).value_or(exact),
                              plainActorFrom(afterTiled(exported), {}, levelFormat.version()).value_or(exact)};
    for (const Field& field : found.type().fields) {
        const Value value = field.get(found);
        if (isAlike(value, field.get(unedited[0])) || isAlike(value, field.get(unedited[1])))
            continue;
        field.set(exact, field.holds<UserData>() ? merged(std::get<UserData>(value), exact.notes().properties) : value);
        if (!field.has(Role::Points))
            continue;
        // The points are now those of Tiled's outline, and mean what they do there.
        exact.set(Role::Smooth, false);
        exact.set(Role::Closed, found.get(Role::Closed));
    }
    return exact;
}

} // namespace

bool fitsTiled(ActorId id) {
    return id > 0 && id < std::numeric_limits<int>::max() - limits::actors;
}

std::optional<Actor> actorFrom(const TiledObject& object, const TiledProjection& projection, ExportVersion version) {
    const TiledProperty* note = findProperty(object.properties, exactProperty);
    if (!note)
        return plainActorFrom(object, projection, version);
    UnknownKeys unknown;
    unknown.version = version.value_or(levelFormat.version());
    Actor exact = within([&] { return Tr::tr("property \"%1\"").arg(exactProperty); },
                         [&] { return readActor(parseJson(note->value.toUtf8()), unknown).actor; });
    // A property of the user's own may have gone out before Kekkai had a field of that name.
    TiledObject renamed = object;
    for (TiledProperty& property : renamed.properties)
        for (const JsonMember& member : exact.notes().properties.members)
            if (property.name == member.key &&
                !findProperty(object.properties, QString(userPrefix.toString() + member.key)))
                property.name.prepend(userPrefix);
    std::optional<Actor> found = plainActorFrom(renamed, projection, version);
    // A copy that was made in Tiled has its original's note, and the references to it have its own id.
    if (found && fitsTiled(exact.id))
        exact.id = found->id;
    return found && exact.data.index() == found->data.index() ? merged(*found, exact) : found;
}

TiledObject objectFrom(const Actor& actor) {
    Actor alone = actor;
    alone.layer = 0;
    TiledObject object = plainObjectFrom(alone);
    const bool idFits = fitsTiled(actor.id);
    if (!idFits)
        object.id = 0;
    if (!idFits || (actor.hasNotes() && hasWords(actor)) ||
        plainActorFrom(object, {}, levelFormat.version()) != alone ||
        plainActorFrom(afterTiled(object), {}, levelFormat.version()) != alone) {
        const QByteArray json = jsonText([&](JsonWriter& out) { writeActor(out, alone, {}); });
        object.properties.push_back({exactProperty.toString(), TiledProperty::Kind::String, QString::fromUtf8(json)});
    }
    return object;
}

} // namespace kekkai
