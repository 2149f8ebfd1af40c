#include "import_plan.h"

#include "by_number.h"
#include "object_import.h"

namespace kekkai {

namespace {

using Kind = TiledLayer::Kind;
using Shape = TiledObject::Shape;

constexpr Phrase chosen = Tr::later("As chosen.");
constexpr Phrase byName = Tr::later("By its name.");
constexpr Phrase byLayerName = Tr::later("By the layer's name.");
constexpr Phrase byProperty = Tr::later("By a property.");
constexpr Phrase hidden = Tr::later("It is hidden in Tiled.");
constexpr Phrase byTiles = Tr::later("By the tiles' shapes and properties.");

bool isPoint(const TiledObject& object) {
    return object.shape == Shape::Point || (object.shape < Shape::Point && object.size == Vec2{}) ||
           ((object.shape == Shape::Polygon || object.shape == Shape::Polyline) && object.points.size() < 2);
}

/// What its row and its choice go by. Empty for a bare shape, which goes by its layer's.
QString labelOf(const TiledObject& object) {
    if (!object.className.isEmpty() || !object.name.isEmpty())
        return object.className.isEmpty() ? object.name : object.className;
    if (!object.visible)
        return QStringLiteral("(hidden)");
    if (object.shape == Shape::Tile || object.shape == Shape::Text)
        return object.shape == Shape::Tile ? QStringLiteral("(tile)") : QStringLiteral("(text)");
    return isPoint(object) ? QStringLiteral("(point)") : QString();
}

bool isMarked(const TiledTile& tile) {
    return solidityOf(tile) >= Solidity::Whole;
}

bool givesWalls(const Verdict& verdict) {
    return verdict.becomes == Becomes::Walls || verdict.becomes == Becomes::MarkedWalls;
}

std::optional<Becomes> choiceFor(const QMap<QString, Becomes>& choices, const QString& name) {
    return choices.contains(name) ? std::optional(choices[name]) : std::nullopt;
}

} // namespace

QString ImportRow::content() const {
    if (kind == Kind::Image)
        return Tr::tr("Picture");
    return (kind == Kind::Tiles ? Tr::tr("Tiles: %L1") : Tr::tr("Objects: %L1")).arg(count);
}

ImportPlan::ImportPlan(const TiledMap& map, const ImportChoices& choices, bool guesses)
    : m_map(map), m_choices(choices), m_guesses(guesses), m_facts(map.layers.size()) {
    // Object layers have the first claim to a name.
    QHash<QString, int> uses;
    for (const bool objects : {true, false})
        for (size_t i = 0; i < m_facts.size(); ++i) {
            const TiledLayer& layer = map.layers[i];
            if ((layer.kind == Kind::Objects) != objects)
                continue;
            QString& name = m_facts[i].name = layer.name;
            while (uses.value(name) > 0)
                name = QStringLiteral("%1 (%2)").arg(layer.name, QString::number(++uses[layer.name]));
            uses[name] = 1;
            survey(layer, m_facts[i]);
        }
    if (guesses)
        findStart();
    bool allOverhead = guesses;
    for (auto i = std::ssize(m_facts) - 1; i >= 0; --i) {
        const TiledLayer& layer = map.layers[i];
        Facts& facts = m_facts[i];
        if (layer.kind != Kind::Objects)
            facts.verdict = guessFor(layer);
        // What is drawn over the player is drawn over all else too.
        allOverhead = allOverhead && (!facts.verdict.drawn || facts.meaning.overhead);
        facts.overhead = allOverhead && facts.meaning.overhead;
    }
}

const Meaning& ImportPlan::meaning(const QString& name) const {
    const auto known = m_meanings.find(name);
    return known != m_meanings.end() ? *known : *m_meanings.insert(name, meaningOf(name));
}

void ImportPlan::survey(const TiledLayer& layer, Facts& facts) const {
    facts.meaning = meaningOf(layer.className + u'/' + layer.name);
    facts.solid = solidityIn(layer.properties);
    facts.choice = choiceFor(m_choices.layers, facts.name);
    ByNumber<bool> marks;
    for (const Cell cell : layer.cells) {
        if (cell.number() == 0)
            continue;
        ++facts.tiles;
        facts.markedTiles +=
            marks.get(cell.number(), [&] { return isMarked(tileNumbered(m_map.tilesets, cell.number())); }) ? 1 : 0;
    }
    // It takes more than one odd name to overrule the layer's.
    const auto walls = std::ranges::count_if(
        layer.objects, [&](const TiledObject& object) { return m_guesses && meaning(labelOf(object)).stops(); });
    const auto bare =
        std::ranges::count_if(layer.objects, [&](const TiledObject& object) { return labelOf(object).isEmpty(); });
    facts.namesItsWalls = walls > bare && 4 * walls >= std::ssize(layer.objects);
}

int ImportPlan::startRankOf(const Facts& facts, const TiledObject& object) const {
    const TiledProperty* said = findProperty(object.properties, u"type");
    const int byClass = std::max(meaning(object.className).start, said ? meaning(said->value).start : 0);
    const Meaning name = meaning(object.name);
    constexpr int playersOwn = 3;
    if ((facts.meaning.others || name.others) && std::max(byClass, name.start) < playersOwn)
        return 0;
    const bool isBare = object.className.isEmpty() && object.name.isEmpty();
    const bool isAnothers = !object.name.isEmpty() && name.start == 0 && byClass < playersOwn;
    const int rank =
        (isAnothers ? 2 : 8) * (byClass + name.start) +
        (isBare || (facts.meaning.start == playersOwn && !meaning(labelOf(object)).trigger) ? 2 * facts.meaning.start
                                                                                            : 0);
    return rank + (rank > 0 && object.visible ? 1 : 0);
}

void ImportPlan::findStart() {
    int best = 0;
    for (const TiledLayer& layer : m_map.layers) {
        const Facts& facts = factsOf(layer);
        for (const TiledObject& object : layer.objects) {
            const auto choice = choiceFor(m_choices.classes, labelOf(object));
            const ActorType* type = actorTypeOf(object);
            int rank = startRankOf(facts, object);
            if (type)
                rank = std::holds_alternative<PlayerActor>(type->prototype.data) ? 100 : 0;
            if (choice || facts.choice == Becomes::Nothing || object.shape == Shape::Text)
                rank = choice == Becomes::Player ? 200 : 0;
            if (rank > best) {
                best = rank;
                m_start = &object;
            }
        }
    }
}

/// Whether most of its tiles lie under walls that were drawn for the purpose, which are then the better guide.
bool ImportPlan::isTraced(const TiledLayer& layer) const {
    const QRect area = layer.area;
    // Each box is entered at its corners, and summed afterwards.
    const auto width = static_cast<size_t>(area.width()) + 1;
    std::vector<int> cover(width * (area.height() + 1));
    const auto add = [&](const QRect& box) {
        const QRect own = (box & area).translated(-area.topLeft());
        for (int corner = 0; corner < 4 && !own.isEmpty(); ++corner)
            cover[(own.top() + own.height() * (corner >> 1)) * width + own.left() +
                  static_cast<size_t>(own.width()) * (corner & 1)] += corner == 0 || corner == 3 ? 1 : -1;
    };
    for (const TiledLayer& other : m_map.layers) {
        const Facts& facts = factsOf(other);
        if (facts.choice.value_or(Becomes::Walls) != Becomes::Walls)
            continue;
        for (size_t i = 0; i < other.cells.size() && facts.meaning.collision && facts.meaning.stops(); ++i)
            if (other.cells[i].number() != 0)
                add({other.area.topLeft() +
                         QPoint(static_cast<int>(i % other.area.width()), static_cast<int>(i / other.area.width())),
                     QSize(1, 1)});
        for (const TiledObject& object : other.objects) {
            const auto verdict = plainlyFor(facts, object);
            if (m_map.orientation != Orientation::Orthogonal || !verdict || !givesWalls(*verdict))
                continue;
            Box box;
            for (const Vec2 point : outlineInLevel(object, projectionOf(m_map, other.offset - layer.offset)))
                box = box.merged(Vec2{point.x / m_map.tileSize.x, point.y / m_map.tileSize.y});
            if (box = box.clipped(Box::around({}, 1e8)); !box.isEmpty())
                add({QPoint(qRound(box.low.x), qRound(box.low.y)),
                     QPoint(qRound(box.high.x) - 1, qRound(box.high.y) - 1)});
        }
    }
    std::int64_t traced = 0;
    std::vector<int> above(width);
    for (size_t row = 0; row < static_cast<size_t>(area.height()); ++row)
        for (int column = 0, sum = 0; column < area.width(); ++column)
            traced += (above[column] += sum += cover[row * width + column]) > 0 &&
                              layer.cells[row * (width - 1) + column].number() != 0
                          ? 1
                          : 0;
    return 2 * traced > factsOf(layer).tiles;
}

Verdict ImportPlan::guessFor(const TiledLayer& layer) const {
    const Facts& facts = factsOf(layer);
    if (m_choices.plain)
        return {Becomes::Nothing, Tr::later("Only objects are read.")};
    if (layer.kind == Kind::Tiles ? facts.tiles == 0 : !layer.image.isSet())
        return {Becomes::Nothing, Tr::later("It is empty.")};
    if (facts.choice)
        return {*facts.choice, chosen,
                facts.choice == Becomes::Scenery || (layer.visible && facts.choice != Becomes::Nothing)};
    const auto guess = [&](Becomes becomes, Phrase why) {
        return becomes == Becomes::Scenery && !layer.visible ? Verdict{Becomes::Nothing, hidden}
                                                             : Verdict{becomes, why, layer.visible};
    };
    if (layer.kind == Kind::Image || !m_guesses)
        return guess(Becomes::Scenery, {});
    if (facts.solid)
        return guess(*facts.solid ? Becomes::Walls : Becomes::Scenery, byProperty);
    if (facts.meaning.collision && facts.meaning.stops())
        return guess(Becomes::Walls, byName);
    if (facts.meaning.overhead)
        return guess(Becomes::Scenery, byName);
    if (facts.markedTiles > (facts.meaning.stops() ? facts.tiles / 2 : 0) && (layer.visible || facts.meaning.stops()) &&
        !facts.meaning.refusesWalls)
        return guess(Becomes::MarkedWalls, byTiles);
    if (facts.meaning.stops())
        return isTraced(layer) ? guess(Becomes::Scenery, Tr::later("Other walls trace it."))
                               : guess(Becomes::Walls, byName);
    if (facts.meaning.trigger)
        return guess(Becomes::Zones, byName);
    return guess(Becomes::Scenery, facts.meaning.refusesWalls ? byName : Phrase{});
}

/// What the object or its layer says outright.
std::optional<Verdict> ImportPlan::plainlyFor(const Facts& facts, const TiledObject& object) const {
    const Meaning own = meaning(labelOf(object));
    const bool isTile = object.shape == Shape::Tile;
    const auto open = [&](Phrase why) { return Verdict{isTile ? Becomes::Scenery : Becomes::Zones, why}; };
    if (isPoint(object))
        return Verdict{Becomes::Zones, Tr::later("It marks a place.")};
    if (const auto solid = solidityIn(object.properties))
        return *solid ? Verdict{Becomes::Walls, byProperty} : open(byProperty);
    const Vec2 whole = sizeOf(m_map);
    if (object.shape == Shape::Rectangle && !m_map.infinite && 4 * object.size.x > 3 * whole.x &&
        4 * object.size.y > 3 * whole.y)
        return Verdict{Becomes::Zones, Tr::later("It covers most of the map.")};
    if (own.stops() && !own.trigger)
        return Verdict{Becomes::Walls, byName};
    if (own.trigger || own.start > 0 || own.refusesWalls || (!object.className.isEmpty() && own.marker && !isTile))
        return Verdict{Becomes::Zones, byName};
    if (facts.solid)
        return *facts.solid ? Verdict{Becomes::Walls, byProperty} : open(byProperty);
    if (isTile && isMarked({object.tileset, object.tile.number()}) && !facts.meaning.refusesWalls)
        return Verdict{Becomes::MarkedWalls, byTiles};
    const bool isLabelled = !object.className.isEmpty() || !object.name.isEmpty();
    if (facts.meaning.stops() && !(facts.namesItsWalls && isLabelled && !own.thing))
        return Verdict{Becomes::Walls, byLayerName};
    return std::nullopt;
}

Verdict ImportPlan::guessFor(const Facts& facts, const TiledObject& object, bool visible) const {
    if (const auto verdict = object.shape == Shape::Text ? std::nullopt : plainlyFor(facts, object);
        verdict && (visible || verdict->becomes != Becomes::Scenery))
        return *verdict;
    const Meaning own = meaning(labelOf(object));
    if (object.shape != Shape::Text &&
        (facts.meaning.trigger || facts.meaning.start > 0 || (facts.meaning.marker && !own.thing)))
        return {Becomes::Zones, byLayerName};
    if (!visible)
        return {Becomes::Nothing, hidden};
    if (object.shape == Shape::Text || object.shape == Shape::Tile)
        return {Becomes::Scenery};
    if (facts.meaning.passable)
        return {Becomes::Zones, byLayerName};
    const bool hasWallFields =
        findProperty(object.properties, u"isFall") || findProperty(object.properties, u"harmful");
    if (hasWallFields || (own.thing && !own.marker))
        return {Becomes::Walls, hasWallFields ? byProperty : byName};
    const bool isBare = object.className.isEmpty() && object.name.isEmpty() && object.properties.empty();
    if (isBare || (object.shape == Shape::Polyline && object.className.isEmpty() && !own.marker))
        return {Becomes::Walls, Tr::later("Nothing says that it is not one.")};
    return {Becomes::Zones, own.marker ? byName : Tr::later("Nothing says that it is a wall.")};
}

Verdict ImportPlan::of(const TiledLayer& layer, const TiledObject& object) const {
    const Facts& facts = factsOf(layer);
    const bool visible = layer.visible && object.visible;
    if (!m_guesses)
        return {Becomes::Actors, {}, !m_choices.plain};
    auto choice = choiceFor(m_choices.classes, labelOf(object));
    const bool speaksForItself = actorTypeOf(object) || &object == m_start || object.shape == Shape::Text;
    if (!choice && (!speaksForItself || facts.choice == Becomes::Nothing))
        choice = facts.choice;
    Verdict verdict{choice.value_or(Becomes::Actors), chosen};
    if (choice == Becomes::Player && &object != m_start)
        verdict.becomes = Becomes::Zones;
    else if (!choice && actorTypeOf(object))
        verdict.why = Tr::later("Its class is one of Kekkai's.");
    else if (!choice)
        verdict = &object == m_start ? Verdict{Becomes::Player, byName} : guessFor(facts, object, visible);
    verdict.drawn = choice == Becomes::Scenery || (visible && verdict.becomes <= Becomes::Zones);
    return verdict;
}

void ImportPlan::addRowsOf(const TiledLayer& layer, std::vector<ImportRow>& rows) const {
    constexpr qsizetype mostClasses = 200;
    const size_t head = rows.size() - 1;
    QHash<std::pair<QString, int>, size_t> places;
    for (const TiledObject& object : layer.objects) {
        const Verdict verdict = of(layer, object);
        const QString label = m_guesses ? labelOf(object) : QString();
        if (label.isEmpty() && rows[head].verdict.value_or(verdict).becomes == verdict.becomes) {
            rows[head].verdict = verdict;
            continue;
        }
        const std::pair key{label, static_cast<int>(verdict.becomes)};
        if (!places.contains(key) && (places.size() < mostClasses || verdict.becomes == Becomes::Player)) {
            places.insert(key, rows.size());
            rows.push_back({false,
                            label,
                            Kind::Objects,
                            0,
                            verdict,
                            {Becomes::Walls, Becomes::Scenery, Becomes::Zones, Becomes::Player, Becomes::Nothing}});
            if (object.shape == Shape::Tile)
                rows.back().options.insert(rows.back().options.begin() + 1, Becomes::MarkedWalls);
            if (actorTypeOf(object))
                rows.back().options.insert(rows.back().options.begin(), Becomes::Actors);
        }
        if (places.contains(key))
            ++rows[places[key]].count;
    }
}

std::vector<ImportRow> ImportPlan::rows() const {
    std::vector<ImportRow> all;
    for (const TiledLayer& layer : m_map.layers) {
        const Facts& facts = factsOf(layer);
        all.push_back({true,
                       facts.name,
                       layer.kind,
                       facts.tiles + std::ssize(layer.objects),
                       {},
                       {Becomes::Scenery, Becomes::Nothing}});
        ImportRow& row = all.back();
        if (layer.kind != Kind::Image)
            row.options = {Becomes::Walls, Becomes::Scenery, Becomes::Zones, Becomes::Nothing};
        if (facts.markedTiles > 0)
            row.options.insert(row.options.begin() + 1, Becomes::MarkedWalls);
        if (layer.kind != Kind::Objects)
            row.verdict = facts.verdict;
        else if (facts.choice && m_guesses)
            row.verdict = Verdict{*facts.choice, chosen};
        addRowsOf(layer, all);
    }
    return all;
}

} // namespace kekkai
