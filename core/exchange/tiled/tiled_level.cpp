#include "tiled_level.h"

#include "asset_files.h"
#include "decoding.h"
#include "formats.h"
#include "groups.h"
#include "ids.h"
#include "level_json.h"
#include "object_import.h"
#include "open_space.h"
#include "reimport.h"
#include "tile_scenery.h"
#include "tile_walls.h"
#include "tiled_attributes.h"
#include "tiled_export.h"
#include "tiled_pictures.h"
#include "transform.h"
#include "validation.h"

namespace kekkai {

namespace {

using Kind = TiledLayer::Kind;
using Shape = TiledObject::Shape;

ExportVersion versionOf(const TiledMap& map) {
    const TiledProperty* note = findProperty(map.properties, headerProperty);
    return note ? ExportVersion(levelFormat.check(parseJson(note->value.toUtf8()))) : std::nullopt;
}

Header headerFrom(const TiledMap& map) {
    const TiledProperty* note = findProperty(map.properties, headerProperty);
    Header header;
    if (note)
        header = within([&] { return Tr::tr("property \"%1\"").arg(headerProperty); },
                        [&] { return parseLevel(note->value.toUtf8()).content.header; });
    if (!map.infinite && (!note || map.tiles != tilesFor(header, map.tileSize))) {
        header.width = sizeOf(map).x;
        header.height = sizeOf(map).y;
    }
    refuseIf(faultIn(header));
    return header;
}

Actor polygonOf(Actor prototype, const Outline& outline) {
    auto& polygon = std::get<PolygonActor>(prototype.data);
    prototype.id = Actor::noId;
    prototype.position = outline.points.front();
    polygon.closed = outline.closed;
    polygon.points.reserve(std::ssize(outline.points));
    for (const Vec2 point : outline.points)
        polygon.points << tidy(point - prototype.position);
    return prototype;
}

PolygonActor passablePolygon() {
    PolygonActor polygon;
    polygon.solid = false;
    return polygon;
}

class Importer {
public:
    Importer(const TiledMap& map, const QString& file, const ImportChoices& choices)
        : m_map(map), m_file(file), m_choices(choices), m_version(versionOf(map)),
          m_guesses(!m_version && !choices.plain), m_plan(map, choices, m_guesses), m_level{headerFrom(map), {}},
          m_pictures(m_file.dir(), m_level.files), m_warnings(map.warnings) {}

    Loaded<MapImport> run() {
        for (const TiledLayer& layer : m_map.layers)
            within([&] { return placeOfLayer(layer.name); }, [&] { addLayer(layer); });
        TileWalls walls(m_map, m_plan);
        addWalls(walls.ground());
        settle();
        MapImport result;
        const auto isPlayer = [](const Actor& actor) { return std::holds_alternative<PlayerActor>(actor.data); };
        if (m_guesses && std::ranges::none_of(m_level.actors, isPlayer)) {
            result.guessedStart = largestOpenSpace(m_level, walls.ground(), m_link.shift);
            Actor player(*result.guessedStart, PlayerActor{});
            player.id = firstFreeId(m_level.actors, 1);
            player.layer = m_level.header.layerCount() - 1;
            m_level.actors.push_back(player);
            transform(player, Transform::moving(-m_link.shift));
            m_link.made << recordOf(player, guessedStart.toString());
        }
        if (!m_version) {
            result.rows = m_plan.rows();
            m_link.path = m_file.fileName();
            m_link.size = m_level.header.bounds().size();
            m_link.background = m_level.header.background.rgba;
            m_link.choices = {m_choices.layers, m_choices.classes, {}, m_choices.plain};
            m_level.header.tiled = std::move(m_link);
        }
        for (auto entry = m_leftOut.cbegin(); entry != m_leftOut.cend(); ++entry)
            m_warnings << Tr::tr("Left out: %1 (%2).").arg(entry.key(), QString::number(entry.value()));
        result.level = std::move(m_level);
        return {std::move(result), m_warnings + m_pictures.warnings(), m_map.sources + m_pictures.sources()};
    }

private:
    struct Entry {
        Actor actor;
        QString source;
        double order = infinity;
        bool isBehindArt = false; ///< It only gives the pictures a body, so play need not draw it.
    };

    void leaveOut(Phrase what, qsizetype count = 1) {
        if (count > 0)
            m_leftOut[what.text()] += count;
    }

    Entry& add(Actor actor, const QString& source, const TiledProperties& properties = {}) {
        refuseIf(faultIn(actor));
        refuseIf(faultInTotals(std::ssize(m_entries) + 1, m_edges += actor.edgeCount()));
        actor.layer = static_cast<int>(m_layers.size());
        const TiledProperty* order = findProperty(properties, orderProperty);
        return m_entries.emplace_back(Entry{std::move(actor), source, order ? order->value.toInt() : infinity});
    }

    void addLayer(const TiledLayer& layer) {
        const size_t before = m_entries.size();
        // Such a layer is one actor, of the object layer that follows.
        const bool isOwnActor = m_version && findProperty(layer.properties, exactProperty);
        const Verdict& verdict = m_plan.of(layer);
        const QString source =
            layer.id > 0 ? QStringLiteral("layer %1").arg(layer.id) : QStringLiteral("layer ") + m_plan.nameOf(layer);
        if (layer.kind == Kind::Objects)
            addObjects(layer, source);
        else if (verdict.drawn || isOwnActor)
            addScenery(layer, source);
        else if (m_choices.plain)
            leaveOut(layer.kind == Kind::Tiles ? Tr::later("tile layers") : Tr::later("image layers"));
        if (layer.kind == Kind::Tiles && verdict.becomes == Becomes::Zones)
            addZones(layer, source);
        if (!layer.visible && m_guesses && m_entries.size() == before &&
            (layer.kind == Kind::Objects ? !layer.objects.empty() : verdict.becomes == Becomes::Nothing) &&
            !m_choices.layers.contains(m_plan.nameOf(layer)))
            m_warnings << Tr::tr("The layer \"%1\" is hidden in Tiled, and was left out.").arg(excerpt(layer.name));
        if (layer.kind == Kind::Objects || (m_entries.size() > before && !isOwnActor))
            m_layers << m_plan.nameOf(layer);
    }

    void dress(Actor& actor, const TiledLayer& layer, double opacity) const {
        if (opacity != 1)
            actor.editNotes().opacity = tidy(opacity);
        std::visit(
            [&]<class Data>(Data& data) {
                if constexpr (std::is_base_of_v<Scenic, Data>)
                    data.front = m_plan.isOverhead(layer);
            },
            actor.data);
    }

    void addScenery(const TiledLayer& layer, const QString& source) {
        const NameImage name = [&](const TiledImage& image) { return m_pictures.bring(image, layer.tint); };
        std::optional<Actor> actor;
        if (layer.kind == Kind::Tiles) {
            actor = tilesFrom(m_map, layer, name);
        } else {
            const QString file = name(layer.image);
            const QSizeF own = pictureIn(*m_level.files[file].asset).size;
            actor = pictureFrom(layer, file, own.isEmpty() ? layer.image.size : Vec2{own.width(), own.height()},
                                m_level.header.bounds());
        }
        if (!actor)
            return;
        if (const TiledProperty* note = m_version ? findProperty(layer.properties, exactProperty) : nullptr)
            return void(add(exportedTilesFrom(*note, *actor, layer), source, layer.properties));
        actor->id = Actor::noId;
        actor->set(Role::Locked, true);
        actor->editNotes().name = layer.name;
        actor->editNotes().properties = userDataOf(layer.properties);
        dress(*actor, layer, layer.opacity);
        add(std::move(*actor), source);
        leaveOut(Tr::later("parallax and blending of layers"), layer.hasEffects ? 1 : 0);
        m_hasArt = true;
    }

    /// Outlines have no names in the map, so each goes by its shape.
    void addOutlines(const std::vector<Outline>& outlines, const Actor& prototype, const QString& source) {
        for (const Outline& outline : outlines) {
            Actor actor = polygonOf(prototype, outline);
            const QString own = source + u'#' + QString::number(recordOf(actor, {}).shape, 36);
            add(std::move(actor), own).isBehindArt = true;
        }
    }

    void addZones(const TiledLayer& layer, const QString& source) {
        Actor prototype({}, passablePolygon());
        prototype.editNotes().name = layer.name;
        prototype.editNotes().properties = userDataOf(layer.properties);
        const size_t first = m_entries.size();
        addOutlines(outlinesOfCells(m_map, layer), prototype, source);
        for (Entry& entry : std::span(m_entries).subspan(first)) {
            const Parts parts = entry.actor.parts();
            const auto isUpright = [](const Segment& edge) { return edge.a.x == edge.b.x || edge.a.y == edge.b.y; };
            const auto edges = parts.edges();
            if (edges.size() != 4 || !std::ranges::all_of(edges, isUpright) ||
                cross(edges[0].delta(), edges[1].delta()) < 0)
                continue;
            entry.actor.position = parts.bounds.centre();
            entry.actor.data = ZoneActor{parts.bounds.size(), {}};
            entry.isBehindArt = false;
        }
    }

    void addWalls(SolidGround& ground) {
        const std::vector<Outline> outlines = ground.outlines();
        if (outlines.empty())
            return;
        addOutlines(outlines, Actor({}, PolygonActor{}), QStringLiteral("wall"));
        QString name = Tr::tr("Tile walls");
        for (int number = 2; m_layers.contains(name); ++number)
            name = QStringLiteral("%1 (%2)").arg(Tr::tr("Tile walls")).arg(number);
        m_layers << name;
    }

    void addObjects(const TiledLayer& layer, const QString& layerSource) {
        const TiledProjection projection = projectionOf(m_map, layer.offset);
        std::vector<const TiledObject*> objects;
        objects.reserve(layer.objects.size());
        for (const TiledObject& object : layer.objects)
            objects.push_back(&object);
        // The order of all else decides play, and stays.
        if (layer.drawsDownwards && m_guesses) {
            const auto pictures = std::stable_partition(objects.begin(), objects.end(), [](const TiledObject* object) {
                return actorTypeOf(*object) || (object->shape != Shape::Tile && object->shape != Shape::Text);
            });
            std::stable_sort(pictures, objects.end(), [&](const TiledObject* a, const TiledObject* b) {
                return projection.direction(a->position).y < projection.direction(b->position).y;
            });
        }
        for (const TiledObject* object : objects) {
            const QString source = object->id > 0
                                       ? QStringLiteral("object %1").arg(object->id)
                                       : QStringLiteral("%1 %2").arg(layerSource).arg(object - layer.objects.data());
            within([&] { return Tr::tr("object id %1").arg(object->id); },
                   [&] { addObject(layer, *object, projection, source); });
        }
        if (!m_choices.plain && !layer.properties.empty() && !solidityIn(layer.properties))
            m_warnings << Tr::tr("The properties of the object layer \"%1\" were left out.").arg(excerpt(layer.name));
    }

    /// Gives whether it had a picture or words.
    bool addLook(const TiledLayer& layer, const TiledObject& object, const TiledProjection& projection,
                 const QString& source) {
        const bool hasPicture = object.tileset && object.tileset->imageOf(object.tile.number()).isSet();
        if (!hasPicture && !object.text)
            return false;
        Actor actor = markerFrom(hasPicture ? ActorData(ImageActor{}) : TextActor{}, object, projection);
        bringPicture(actor, layer, object);
        dress(actor, layer, layer.opacity * object.opacity);
        add(std::move(actor), source + QStringLiteral(" look"));
        return true;
    }

    void bringPicture(Actor& actor, const TiledLayer& layer, const TiledObject& object) {
        auto* image = std::get_if<ImageActor>(&actor.data);
        const TiledImage* own = image && object.tileset ? &object.tileset->imageOf(object.tile.number()) : nullptr;
        // One that Kekkai wrote is beside the map, and is found there as any level's is.
        if (own && own->isSet() && own->path == image->file.path &&
            (!m_version || layer.tint != 0xffffffff || leadsOutOf(m_file.dir(), own->path) || own->path.isEmpty()))
            image->file.path = m_pictures.bring(*own, layer.tint);
    }

    Actor zoneFrom(const TiledObject& object, const TiledProjection& projection, bool seen) const {
        const bool isBox = object.shape == Shape::Rectangle && projection.isFlat() &&
                           std::fmod(object.rotation, 90) == 0 &&
                           std::min(std::abs(object.size.x), std::abs(object.size.y)) >= 1;
        if (outlineInLevel(object, projection).size() > 1 && (seen || !isBox))
            return markerFrom(passablePolygon(), object, projection);
        Actor zone = markerFrom(ZoneActor{m_map.tileSize / 2, {}}, object, projection);
        zone.set(Role::Size, Box{{1, 1}, {infinity, infinity}}.nearest(zone.get(Role::Size)));
        return zone;
    }

    /// In another game's map, a property that is named like one of its fields may mean anything.
    std::optional<Actor> classedActorFrom(const TiledObject& object, const TiledProjection& projection) {
        try {
            return actorFrom(object, projection, m_version);
        } catch (const FileError& error) {
            if (!m_guesses)
                throw;
            TiledObject bare = object;
            bare.properties.clear();
            std::optional<Actor> actor = actorFrom(bare, projection, m_version);
            if (actor)
                actor->editNotes().properties = userDataOf(object.properties);
            if (m_warnings.size() < 40)
                m_warnings << Tr::tr("The properties of object id %1 are kept as your own, and have no effect. %2")
                                  .arg(object.id)
                                  .arg(error.message());
            return actor;
        }
    }

    void addObject(const TiledLayer& layer, const TiledObject& object, const TiledProjection& projection,
                   const QString& source) {
        const Verdict verdict = m_plan.of(layer, object);
        if (std::optional<Actor> actor =
                verdict.becomes == Becomes::Actors ? classedActorFrom(object, projection) : std::nullopt) {
            bringPicture(*actor, layer, object);
            const TiledImage* tile =
                m_guesses && object.tileset ? &object.tileset->imageOf(object.tile.number()) : nullptr;
            if (tile && tile->isSet() && !actor->type().fields.find("sprite"))
                addLook(layer, object, projection, source);
            else if (tile && tile->isSet())
                if (const QString file =
                        m_pictures.bring(*tile, layer.tint, object.tileset->partOf(object.tile.number()));
                    m_level.files[file].asset->isUsable())
                    actor->editNotes().sprite = {file};
            add(std::move(*actor), source, object.properties);
            return;
        }

        const bool isShape = object.shape != Shape::Tile && object.shape != Shape::Text;
        const bool hasLook = verdict.drawn && addLook(layer, object, projection, source);
        if (verdict.becomes == Becomes::Player) {
            add(markerFrom(PlayerActor{}, object, projection), source);
        } else if (std::optional<Actor> wall =
                       verdict.becomes == Becomes::Walls && isShape ? wallFrom(object, projection) : std::nullopt) {
            if (auto* polygon = std::get_if<PolygonActor>(&wall->data))
                polygon->solid = true;
            add(std::move(*wall), source).isBehindArt = true;
        } else if (verdict.becomes == Becomes::Nothing) {
            leaveOut(Tr::later("objects that are hidden in Tiled"), layer.visible && !object.visible ? 1 : 0);
        } else if (verdict.becomes == Becomes::Actors && !hasLook) {
            leaveOut(isShape ? Tr::later("points and empty shapes")
                             : (object.text ? Tr::later("text objects") : Tr::later("tile objects")));
        } else if (verdict.becomes == Becomes::Zones ||
                   (!hasLook && (isShape || verdict.becomes == Becomes::Scenery))) {
            Actor zone = zoneFrom(object, projection, verdict.becomes == Becomes::Scenery);
            const bool hasOutline = zone.has(Role::Points);
            add(std::move(zone), source).isBehindArt = hasOutline && verdict.becomes != Becomes::Scenery;
        }
    }

    /// An infinite map's size says nothing of its extent, so the level is made to hold the actors.
    void fitToActors() {
        Box extent = m_guesses && !m_level.actors.empty() ? Box{{}, m_map.tileSize} : m_level.header.bounds();
        for (const Actor& actor : m_level.actors)
            extent = extent.merged(actor.parts().bounds);
        const Vec2 tile = m_map.tileSize;
        const Vec2 shift = m_link.shift =
            Vec2{} + Vec2{std::ceil(-extent.low.x / tile.x) * tile.x, std::ceil(-extent.low.y / tile.y) * tile.y};
        m_level.header.width = std::ceil(extent.high.x + shift.x);
        m_level.header.height = std::ceil(extent.high.y + shift.y);
        if (shift == Vec2{})
            return;
        for (Actor& actor : m_level.actors) {
            transform(actor, Transform::moving(shift), Box::around({}, infinity));
            refuseIf(faultIn(actor));
        }
        m_warnings << Tr::tr("The map is infinite. Everything was moved by (%1, %2), to lie inside the level.")
                          .arg(numberText(shift.x), numberText(shift.y));
    }

    void settleReferences() {
        std::vector<Actor>& actors = m_level.actors;
        // Where an object gives two actors, the second has its id.
        ActorId next = firstFreeId(actors, std::ssize(actors));

        for (size_t i = 0; i < actors.size() && m_guesses; ++i)
            if (actors[i].id == Actor::noId || (i + 1 < actors.size() && actors[i].id == actors[i + 1].id))
                actors[i].id = next++;
        resolveIds(actors);
        // In another game's map, "group" may lead to any object.
        const GroupTree tree(actors);
        for (Actor& actor : actors) {
            if (m_version || !actor.group() || tree.placeOf(actor.group()) != GroupTree::none)
                continue;
            actor.editNotes().properties.members.push_back(
                {QStringLiteral("group"), QByteArray::number(qint64{*actor.group()})});
            actor.editNotes().group = {};
        }
        if (const auto fault = clearDangling(actors))
            m_warnings << *fault;
        refuseIf(faultInGroups(actors));
    }

    void settle() {
        Header& header = m_level.header;
        if (m_layers.size() > 1 || !header.layers.empty())
            header.layers = m_layers;
        const bool hidesWalls = m_guesses && m_hasArt && m_pictures.areAllUsable();
        if (m_version)
            std::ranges::stable_sort(m_entries, [](const Entry& a, const Entry& b) { return a.order < b.order; });
        Actor unseen;
        unseen.editNotes().invisible = true;
        m_level.actors.reserve(m_entries.size() + 1);
        for (Entry& entry : m_entries) {
            if (entry.isBehindArt && hidesWalls)
                entry.actor.hasNotes() ? void(entry.actor.editNotes().invisible = true)
                                       : entry.actor.shareNotesOf(unseen);
            entry.actor.layer = std::min(entry.actor.layer, header.layerCount() - 1);
            m_level.actors.push_back(std::move(entry.actor));
        }
        levelFormat.migrate(m_level, m_version.value_or(levelFormat.version()));
        settleReferences();
        QHash<QString, int> uses;
        for (size_t i = 0; i < m_entries.size() && !m_version; ++i) {
            const QString& source = m_entries[i].source;
            const int earlier = uses[source]++;
            m_link.made << recordOf(m_level.actors[i],
                                    earlier == 0 ? source : QStringLiteral("%1 (%2)").arg(source).arg(earlier + 1));
            // Walls are many, and share theirs.
            if (QList<MapLink::Made>& made = m_link.made; i > 0 && made.back().fields == made[made.size() - 2].fields)
                made.back().fields = made[made.size() - 2].fields;
        }
        m_entries = {};
        if (m_map.infinite)
            fitToActors();
        header.scale = m_choices.scale.value_or(m_guesses ? scaleFor(m_map) : header.scale);
        if (m_guesses && (m_hasArt || m_map.background))
            header.background.rgba = m_map.background.value_or(0xff000000);
        refuseIf(faultIn(header));
        leaveOut(Tr::later("map properties"), std::ssize(m_map.properties) - (m_version ? 1 : 0));
    }

    const TiledMap& m_map;
    QFileInfo m_file;
    const ImportChoices& m_choices;
    ExportVersion m_version;
    bool m_guesses;
    ImportPlan m_plan;
    Level m_level;
    TiledPictures m_pictures;
    QStringList m_warnings;
    std::vector<Entry> m_entries;
    QStringList m_layers;
    MapLink m_link;
    QMap<QString, qsizetype> m_leftOut;
    std::int64_t m_edges = 0;
    bool m_hasArt = false;
};

} // namespace

QString wordsForGuessedStart(Vec2 start) {
    return Tr::tr("The map has no spawn, so the player starts in the largest open space, at (%1, %2).")
        .arg(numberText(start.x), numberText(start.y));
}

bool isFromKekkai(const TiledMap& map) {
    return findProperty(map.properties, headerProperty) != nullptr;
}

Loaded<MapImport> importMap(const TiledMap& map, const QString& file, const ImportChoices& choices) {
    refuseIf(numberFault("tilewidth", map.tileSize.x, sideRange, false));
    refuseIf(numberFault("tileheight", map.tileSize.y, sideRange, false));
    refuseIf(numberFault("hexsidelength", map.hexSide, {0, limits::coordinate}, false));
    refuseIf(numberFault("skewx, skewy", std::max(std::abs(map.skew.x), std::abs(map.skew.y)), {}, false));
    if (map.layers.size() > limits::layers)
        throw FileError(Tr::tr("There are more layers than the limit of %L1.").arg(limits::layers));
    Loaded<MapImport> loaded = Importer(map, file, choices).run();
    AssetReader reader;
    reader.attachTo(loaded.content.level, QFileInfo(file).dir());
    sizePictures(loaded.content.level);
    loaded.sources += reader.sources();
    return loaded;
}

} // namespace kekkai
