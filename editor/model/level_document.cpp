#include "level_document.h"

#include "asset_files.h"
#include "level_json.h"
#include "links.h"
#include "sorting.h"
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

void removeEmptiedGroups(const GroupTree& before, Draft& draft) {
    for (std::vector<int> emptied{0}; !emptied.empty();) {
        emptied.clear();
        for (const int slot : draft.tree().groups())
            if (const int was = before.placeOf(draft.actors()[slot].id);
                draft.tree().membersOf(slot).empty() && was != GroupTree::none && !before.membersOf(was).empty())
                emptied.push_back(slot);
        for (const int slot : emptied)
            draft.remove(slot);
    }
}

/// Whether it may alter which places are in which groups.
bool regroups(const Level& level, const Change& change) {
    return !change.keepsOrder() || std::ranges::any_of(change.edits, [&](const Edit& edit) {
        const Actor& old = level.actors[edit.from];
        return old.group() != edit.actor.group() || old.isGroup() != edit.actor.isGroup() ||
               old.isScenery() != edit.actor.isScenery() || old.id != edit.actor.id;
    });
}

/// Rising.
Selection placesTakenIn(const Change& change) {
    Selection places;
    places.reserve(change.edits.size());
    for (const Edit& edit : change.edits)
        if (edit.to != Edit::nowhere)
            places.push_back(edit.to);
    if (!std::ranges::is_sorted(places))
        std::ranges::sort(places);
    return places;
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
    : m_level(std::move(level)), m_parts(m_level.parts()),
      m_nextId(firstFreeId(m_level.actors, idsNeeded, m_level.header.tiled.highestId())) {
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
    const auto edit = std::ranges::partition_point(m_pending->edits, [&](const Edit& e) { return e.to < place; });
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
    if (const QString& name = shown(m_level.header.name); !name.isEmpty())
        return name.left(60);
    if (file.isSet())
        return QFileInfo(file.path).fileName();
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
    if (std::ranges::contains(frozen, true))
        std::erase_if(places, [&](int place) { return frozen[m_parts[place].layer]; });
    if (!std::ranges::is_sorted(places))
        std::ranges::sort(places);
    dropRepeats(places);
    return groups().outermostOf(places);
}

const GroupTree& LevelDocument::groups() const {
    if (!m_groups)
        m_groups.emplace(m_level.actors);
    return *m_groups;
}

const Selection& LevelDocument::wholeSelection() const {
    if (groups().groups().empty())
        return m_selection;
    if (!m_wholeSelection)
        m_wholeSelection = groups().withMembers(m_selection);
    return *m_wholeSelection;
}

void LevelDocument::setSelection(Selection places) {
    m_selection = std::move(places);
    m_selectedTypes.reset();
    m_wholeSelection.reset();
    if (m_selection.empty())
        return;
    int common = groups().parentOf(m_selection.front());
    for (const int place : m_selection)
        while (common != GroupTree::none && !groups().isWithin(groups().parentOf(place), common))
            common = groups().parentOf(common);
    m_entered = common == GroupTree::none ? std::nullopt : std::optional(m_level.actors[common].id);
}

void LevelDocument::select(Selection places) {
    places = selectable(std::move(places));
    if (places == m_selection)
        return;
    abandon();
    setSelection(std::move(places));
    Q_EMIT selectionChanged();
}

void LevelDocument::enter(int group) {
    abandon();
    setSelection({});
    m_entered = group == GroupTree::none ? std::nullopt : std::optional(m_level.actors[group].id);
    Q_EMIT selectionChanged();
}

int LevelDocument::unitOf(int place) const {
    while (!groups().isWithin(entered(), groups().parentOf(place)))
        place = groups().parentOf(place);
    return place;
}

bool LevelDocument::involvesGroups(const Change& change) const {
    const auto isInvolved = [](const Actor& actor) { return actor.isGroup() || actor.group(); };
    return std::ranges::any_of(change.edits, [&](const Edit& edit) {
        return (edit.from != Edit::nowhere && isInvolved(m_level.actors[edit.from])) ||
               (edit.to != Edit::nowhere && isInvolved(edit.actor));
    });
}

std::optional<QString> LevelDocument::complete(Change& change, Selection* after) {
    if (change.coversLinks || !involvesGroups(change))
        return std::nullopt;
    const std::vector<int>& all = groups().groups();
    const bool anyLinked = std::ranges::any_of(all, [&](int group) { return linkOf(m_level.actors[group]) != 0; });
    if (!anyLinked && !regroups(m_level, change))
        return std::nullopt;
    Draft draft(m_level, change);
    // The tree of what the reader would refuse may have circles.
    if (faultInNesting(draft.actors(), draft.tree()))
        return std::nullopt;
    const Following followed = followLinks(m_level, groups(), draft, [this] { return newId(); });
    if (followed.disagree)
        return Tr::tr("That would add different things to linked copies. Do it in one copy at a time.");
    removeEmptiedGroups(groups(), draft);
    std::move(draft).finish(change, after);
    if (followed.leftOut > 0 && !m_dryRun)
        Q_EMIT remarked(Tr::tr("Linked copies that no longer have the same members were left as they were: %1.")
                            .arg(followed.leftOut));
    return std::nullopt;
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

std::optional<QString> LevelDocument::faultOf(Change& change) {
    if (const auto layer = lockedLayerTouchedBy(change))
        return Tr::tr("The layer \"%1\" is locked.").arg(layerTitle(layerName(*layer)));
    std::optional<QString> fault = change.header ? faultIn(*change.header) : std::nullopt;
    std::int64_t actors = std::ssize(m_level.actors);
    for (auto edit = change.edits.begin(); edit != change.edits.end() && !fault; ++edit) {
        actors += (edit->to != Edit::nowhere ? 1 : 0) - (edit->from != Edit::nowhere ? 1 : 0);
        if (edit->to != Edit::nowhere)
            fault = faultIn(edit->actor);
    }
    if (!fault && involvesGroups(change)) {
        const Selection changed = placesTakenIn(change);
        apply(m_level, change);
        fault = faultInGroups(m_level.actors, &changed);
        apply(m_level, change);
    }

    return fault ? fault : faultInTotals(actors, m_edges + edgesGained(m_level, change));
}

bool LevelDocument::accepts(Change& change) {
    const auto fault = faultOf(change);
    if (fault && !m_dryRun)
        Q_EMIT refused(*fault);
    return !fault;
}

std::optional<Selection> LevelDocument::alter(Change& change) {
    const bool regrouped = regroups(m_level, change);
    if (regrouped)
        m_groups.reset();
    m_edges += edgesGained(m_level, change);
    apply(m_level, change);
    if (change.header && change.header->layers != m_level.header.layers)
        view.layers.follow(*change.header, m_level.header);
    if (regrouped || (change.header && change.header->figureScale() != m_level.header.figureScale()))
        return std::nullopt;
    return placesTakenIn(change);
}

void LevelDocument::announce(const std::optional<Selection>& altered, const Selection* selection) {
    if (altered) {
        const double scale = m_level.header.figureScale();
        const Selection outermost = groups().outermostOf(*altered);
        for (const int place : groups().withMembers(outermost))
            m_parts[place] = m_level.actors[place].parts(scale);
        if (!groups().groups().empty())
            joinGroups(groups(), m_parts, outermost);
    } else {
        m_parts = m_level.parts();
    }
    m_scene.reset();
    m_flagUses.reset();
    m_selectedTypes.reset();
    m_wholeSelection.reset();
    advanceRevision();
    // The selection must be valid by the time that anyone hears of the change.
    bool reselected = false;
    if (selection) {
        Selection after = selectable(*selection);
        reselected = after != m_selection;
        setSelection(std::move(after));
    }
    Q_EMIT changed();
    if (reselected)
        Q_EMIT selectionChanged();
}

bool LevelDocument::commit(StepName label, Change change, std::optional<Selection> after, Merge merge) {
    abandon();
    followRemovals(m_level, change);
    dropIdleEdits(m_level, change);
    for (Edit& edit : change.edits)
        if (edit.actor.id == Actor::noId)
            edit.actor.id = newId();
    if (!after && regroups(m_level, change))
        after = change.keepsOrder() ? m_selection : Selection();
    if (const auto fault = complete(change, after ? &*after : nullptr)) {
        Q_EMIT refused(*fault);
        return false;
    }
    if (change.isEmpty() || !accepts(change))
        return false;
    if (m_dryRun) {
        apply(*m_dryRun, change);
        m_dryRunChanged = true;
        return false;
    }
    if (change.header)
        view.layers.clearAdded(m_level.header, *change.header);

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
    m_nextId = firstFreeId(level.actors, idsNeeded, std::max(m_nextId - 1, level.header.tiled.highestId()));
    m_level.files.insert(level.files);
    m_level.mapOrigin = level.mapOrigin;
    Change change{{}, std::move(level.header)};
    for (int place = 0; place < std::ssize(m_level.actors); ++place)
        change.remove(place);
    for (int place = 0; place < std::ssize(level.actors); ++place)
        change.insert(place, std::move(level.actors[place]));
    const Selection none;
    push(Tr::later("Reload"), std::move(change), &none, Merge::Never);
}

Document::Snapshot LevelDocument::dryRun(const std::function<void()>& command) {
    m_dryRun = committedLevel();
    command();
    const auto level = std::make_shared<const Level>(*std::exchange(m_dryRun, std::nullopt));
    // It holds the files that would not be found beside it.
    const auto bytes = [level, in = file.isSet() ? folder() : std::nullopt] {
        Assets files = usedFiles(*level);
        files.removeIf([&](Assets::iterator entry) { return in && isInFolder(*in, entry.key(), *entry); });
        return levelBytes(*level, files);
    };
    return {bytes, std::exchange(m_dryRunChanged, false)};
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
    show([&] {
        Change change;
        change.edits.reserve(m_places.size());
        for (const int place : m_places) {
            change.replace(place, m_document->m_level.actors[place]);
            editOne(change.edits.back().actor, place);
        }
        return change;
    });
}

void Transaction::preview(const Header& header) {
    show([&] { return Change{{}, header}; });
}

/// The last preview is taken back unseen, so that the next is built on the level as it was.
void Transaction::show(const std::function<Change()>& build) {
    if (!m_document)
        return;
    LevelDocument& document = *m_document;
    std::optional<Change> last = std::exchange(document.m_pending, std::nullopt);
    const std::optional<Selection> restored = last ? document.alter(*last) : Selection();
    Change change = build();
    document.complete(change, nullptr);
    if (const auto fault = document.faultOf(change); fault || !change.keepsOrder()) {
        if (last)
            document.alter(*last);
        document.m_pending = std::move(last);
        if (fault)
            Q_EMIT document.refused(*fault);
        return;
    }
    std::optional<Selection> altered = document.alter(change);
    document.m_pending = std::move(change);
    if (!restored) {
        altered.reset();
    } else if (altered && *altered != *restored) {
        Selection both;
        std::set_union(altered->begin(), altered->end(), restored->begin(), restored->end(), std::back_inserter(both));
        altered = std::move(both);
    }
    document.announce(altered, nullptr);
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
