#include "level_document.h"

#include "level_json.h"
#include "validation.h"

#include <QFileInfo>

namespace kekkai {

namespace {

/// More ids than one sitting could use. Even a level of a million scattered ids has a gap this wide.
constexpr std::int64_t idsNeeded = 500'000'000;

std::int64_t edgesGained(const Level& level, const Change& change) {
    std::int64_t gain = 0;
    for (const Edit& edit : change.edits)
        gain += (edit.to == Edit::nowhere ? 0 : edit.actor.edgeCount()) -
                (edit.from == Edit::nowhere ? 0 : level.actors[edit.from].edgeCount());
    return gain;
}

void dropIdleEdits(const Level& level, Change& change) {
    if (change.keepsOrder())
        std::erase_if(change.edits, [&](const Edit& edit) { return edit.actor == level.actors[edit.from]; });
    if (change.header == level.header)
        change.header.reset();
}

} // namespace

/// It holds whichever of a change and its inverse is to be applied next.
class LevelDocument::ChangeStep : public Step {
public:
    ChangeStep(LevelDocument& document, StepName label, Change inverse, Selection before, Merge merge)
        : Step(label), m_document(document), m_change(std::move(inverse)), m_before(std::move(before)),
          m_after(document.selection()), m_merge(merge) {}

    int id() const override { return static_cast<int>(m_merge); }

private:
    void go(Way way) override {
        m_document.abandon();
        m_document.perform(m_change, way == Way::Back ? &m_before : &m_after);
    }

    bool covers(const Step& next) const override {
        const Change& later = static_cast<const ChangeStep&>(next).m_change;
        const auto samePlace = [](const Edit& a, const Edit& b) { return a.from == b.from; };
        return m_change.header.has_value() == later.header.has_value() &&
               std::equal(m_change.edits.begin(), m_change.edits.end(), later.edits.begin(), later.edits.end(),
                          samePlace);
    }

    LevelDocument& m_document;
    Change m_change;
    Selection m_before;
    Selection m_after;
    Merge m_merge;
};

LevelDocument::LevelDocument(Level level)
    : m_level(std::move(level)), m_parts(m_level.parts()), m_nextId(firstFreeId(m_level.actors, idsNeeded)) {
    for (const Actor& actor : m_level.actors)
        m_edges += actor.edgeCount();
}

LevelDocument::~LevelDocument() {
    if (m_transaction)
        m_transaction->m_document = nullptr;
}

QByteArray LevelDocument::bytes() const {
    return isPreviewing() ? levelBytes(committedLevel()) : levelBytes(m_level);
}

Level LevelDocument::committedLevel() const {
    Level level = m_level;
    if (m_pending) {
        Change undo = *m_pending;
        apply(level, undo);
    }
    return level;
}

const Actor& LevelDocument::committedActor(int place) const {
    if (!m_pending)
        return m_level.actors[place];
    const auto edit = std::partition_point(m_pending->edits.begin(), m_pending->edits.end(),
                                           [&](const Edit& e) { return e.to < place; });
    return edit != m_pending->edits.end() && edit->to == place ? edit->actor : m_level.actors[place];
}

ScenePtr LevelDocument::scene() const {
    if (!m_scene)
        m_scene = std::make_shared<const Scene>(m_level.header, m_parts);
    return m_scene;
}

const FlagUses& LevelDocument::flagUses() const {
    if (!m_flagUses)
        m_flagUses = flagUsesIn(m_parts);
    return *m_flagUses;
}

QString LevelDocument::title() const {
    if (file.isSet())
        return QFileInfo(file.path).fileName();
    if (const QString& name = shown(m_level.header.name); !name.isEmpty())
        return name.left(60);
    return suggestedPath.isEmpty() ? Tr::tr("Untitled") : QFileInfo(suggestedPath).completeBaseName();
}

std::vector<bool> LevelDocument::layersIn(const QSet<QString>& names) const {
    std::vector<bool> listed(m_level.header.layerCount());
    for (int layer = 0; layer < std::ssize(listed); ++layer)
        listed[layer] = names.contains(layerName(layer));
    return listed;
}

std::uint64_t LevelDocument::selectedTypes() const {
    if (!m_selectedTypes) {
        m_selectedTypes = 0;
        for (const int place : m_selection)
            *m_selectedTypes |= std::uint64_t{1} << m_level.actors[place].data.index();
    }
    return *m_selectedTypes;
}

Selection LevelDocument::selectable(Selection places) const {
    const std::vector<bool> frozen = frozenLayers();
    if (std::find(frozen.begin(), frozen.end(), true) != frozen.end())
        std::erase_if(places, [&](int place) { return frozen[m_parts[place].layer]; });
    return places;
}

void LevelDocument::select(Selection places) {
    places = selectable(std::move(places));
    if (!std::is_sorted(places.begin(), places.end()))
        std::sort(places.begin(), places.end());
    places.erase(std::unique(places.begin(), places.end()), places.end());
    if (places == m_selection)
        return;
    abandon();
    m_selection = std::move(places);
    m_selectedTypes.reset();
    Q_EMIT selectionChanged();
}

std::optional<int> LevelDocument::lockedLayerTouchedBy(const Change& change) const {
    if (view.layers.locked.empty())
        return std::nullopt;
    const Header& after = change.header ? *change.header : m_level.header;
    const std::vector<bool> locked = layersIn(view.layers.locked);
    const std::vector<int> places = layerPlaces(m_level.header, after);
    std::vector<std::optional<int>> lockedAfter(after.layerCount());
    for (int layer = 0; layer < std::ssize(places); ++layer) {
        if (locked[layer] && places[layer] < 0)
            return layer;
        if (locked[layer])
            lockedAfter[places[layer]] = layer;
    }
    for (const Edit& edit : change.edits) {
        const Actor* old = edit.from == Edit::nowhere ? nullptr : &m_level.actors[edit.from];
        const auto entered = edit.to == Edit::nowhere ? std::nullopt : lockedAfter[edit.actor.layer];
        const auto touched = old && locked[old->layer] ? old->layer : entered;
        if (!touched)
            continue;
        // Adding or reordering layers only renumbers the layer of an actor that stays on it.
        Actor unnumbered = edit.actor;
        unnumbered.layer = entered.value_or(-1);
        if (!old || unnumbered != *old)
            return touched;
    }
    // An actor that the change does not name keeps its layer's number, which may now be another layer's.
    if (change.header) {
        const std::vector<int> untouched = placesOfUntouched(change, std::ssize(m_level.actors));
        for (size_t place = 0; place < untouched.size(); ++place)
            if (const int layer = m_level.actors[place].layer;
                untouched[place] != Edit::nowhere && places[layer] != layer && lockedAfter[layer])
                return lockedAfter[layer];
    }
    return std::nullopt;
}

std::optional<QString> LevelDocument::faultOf(const Change& change) const {
    if (const auto layer = lockedLayerTouchedBy(change))
        return Tr::tr("The layer \"%1\" is locked.").arg(layerTitle(layerName(*layer)));
    std::optional<QString> fault = change.header ? faultIn(*change.header) : std::nullopt;
    std::int64_t actors = std::ssize(m_level.actors);
    for (auto edit = change.edits.begin(); edit != change.edits.end() && !fault; ++edit) {
        actors += (edit->to != Edit::nowhere ? 1 : 0) - (edit->from != Edit::nowhere ? 1 : 0);
        if (edit->to != Edit::nowhere)
            fault = faultIn(edit->actor);
    }
    std::vector<Actor> referring;
    const auto canRefer = [](const Edit& edit) {
        return edit.to != Edit::nowhere && !edit.actor.type().references.empty();
    };
    if (std::any_of(change.edits.begin(), change.edits.end(), canRefer))
        for (const Edit& edit : change.edits)
            if (edit.to != Edit::nowhere)
                referring.push_back(edit.actor);
    if (!fault)
        fault = clearDangling(referring, m_level.actors);
    return fault ? fault : faultInTotals(actors, m_edges + edgesGained(m_level, change));
}

bool LevelDocument::accepts(const Change& change) {
    const auto fault = faultOf(change);
    if (fault && !m_dryRun)
        Q_EMIT refused(*fault);
    return !fault;
}

void LevelDocument::perform(Change& change, const Selection* selection) {
    m_edges += edgesGained(m_level, change);
    apply(m_level, change);
    const double scale = m_level.header.figureScale();
    if (change.keepsOrder() && (!change.header || change.header->figureScale() == scale))
        for (const Edit& edit : change.edits)
            m_parts[edit.to] = m_level.actors[edit.to].parts(scale);
    else
        m_parts = m_level.parts();
    m_scene.reset();
    m_flagUses.reset();
    m_selectedTypes.reset();
    advanceRevision();
    if (change.header && change.header->layers != m_level.header.layers)
        view.layers.follow(*change.header, m_level.header);
    // The selection must be valid by the time that anyone hears of the change.
    bool reselected = false;
    if (selection) {
        const Selection before = std::exchange(m_selection, selectable(*selection));
        reselected = before != m_selection;
    }
    Q_EMIT changed();
    if (reselected)
        Q_EMIT selectionChanged();
}

bool LevelDocument::commit(StepName label, Change change, std::optional<Selection> after, Merge merge) {
    abandon();
    followRemovals(m_level, change);
    dropIdleEdits(m_level, change);
    if (change.isEmpty() || !accepts(change))
        return false;
    for (Edit& edit : change.edits)
        if (edit.actor.id == Actor::noId)
            edit.actor.id = newId();
    if (m_dryRun) {
        apply(*m_dryRun, change);
        m_dryRunChanged = true;
        return false;
    }
    if (change.header)
        view.layers.clearAdded(m_level.header, *change.header);
    if (!after && !change.keepsOrder())
        after.emplace();
    push(label, std::move(change), after ? &*after : nullptr, merge);
    return true;
}

void LevelDocument::push(StepName label, Change change, const Selection* after, Merge merge) {
    Selection before = m_selection;
    perform(change, after);
    history().push(new ChangeStep(*this, label, std::move(change), std::move(before), merge));
}

void LevelDocument::reload(Level level) {
    abandon();
    m_nextId = firstFreeId(level.actors, idsNeeded, m_nextId - 1);
    Change change{{}, std::move(level.header)};
    for (int place = 0; place < std::ssize(m_level.actors); ++place)
        change.remove(place);
    for (int place = 0; place < std::ssize(level.actors); ++place)
        change.insert(place, std::move(level.actors[place]));
    const Selection none;
    push(Tr::later("Reload"), std::move(change), &none, Merge::Never);
}

std::function<void()> LevelDocument::prepareReload(const QByteArray& bytes) {
    return [this, level = parseLevel(bytes).content]() mutable { reload(std::move(level)); };
}

Document::Snapshot LevelDocument::dryRun(const std::function<void()>& command) {
    m_dryRun = committedLevel();
    command();
    const auto level = std::make_shared<const Level>(*std::exchange(m_dryRun, std::nullopt));
    return {[level] { return levelBytes(*level); }, std::exchange(m_dryRunChanged, false)};
}

bool LevelDocument::edit(StepName label, const Selection& places, const ActorEdit& editOne, Merge merge) {
    abandon();
    Change change;
    change.edits.reserve(places.size());
    for (const int place : places) {
        change.replace(place, m_level.actors[place]);
        editOne(change.edits.back().actor, place);
    }
    return commit(label, std::move(change), std::nullopt, merge);
}

void LevelDocument::abandon() {
    if (!m_transaction)
        return;
    m_transaction->m_document = nullptr;
    m_transaction = nullptr;
    std::optional<Change> inverse = std::exchange(m_pending, std::nullopt);
    Q_EMIT abandoned();
    if (inverse)
        perform(*inverse, nullptr);
}

Transaction::Transaction(LevelDocument& document, StepName label, Selection places)
    : m_document(&document), m_label(label), m_places(std::move(places)) {
    document.abandon();
    document.m_transaction = this;
}

Transaction::~Transaction() {
    if (m_document)
        m_document->abandon();
}

void Transaction::preview(const ActorEdit& editOne) {
    if (!m_document)
        return;
    Change change = m_document->m_pending.value_or(Change{});
    if (!m_document->m_pending)
        for (const int place : m_places)
            change.replace(place, m_document->m_level.actors[place]);
    for (Edit& edit : change.edits)
        editOne(edit.actor, edit.to);
    show(std::move(change));
}

void Transaction::preview(const Header& header) {
    if (m_document)
        show({{}, header});
}

void Transaction::show(Change change) {
    if (!m_document->accepts(change))
        return;
    // The first preview's inverse is the one that leads back to the start.
    std::optional<Change>& pending = m_document->m_pending;
    if (pending)
        return m_document->perform(change, nullptr);
    pending = std::move(change);
    m_document->perform(*pending, nullptr);
}

void Transaction::commit() {
    if (!m_document)
        return;
    LevelDocument& document = *std::exchange(m_document, nullptr);
    document.m_transaction = nullptr;
    Change inverse = std::exchange(document.m_pending, std::nullopt).value_or(Change{});
    dropIdleEdits(document.m_level, inverse);
    if (!inverse.isEmpty())
        document.history().push(
            new LevelDocument::ChangeStep(document, m_label, std::move(inverse), document.m_selection, Merge::Never));
}

} // namespace kekkai
