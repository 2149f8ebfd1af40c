#include "level_document.h"

#include "asset_files.h"
#include "level_json.h"

#include <QFileInfo>

namespace kekkai {

namespace {

/// More ids than one sitting could use. Even a level of a million scattered ids has a gap this wide.
constexpr std::int64_t idsNeeded = 500'000'000;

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

const GroupTree& LevelDocument::groups() const {
    if (!m_groups)
        m_groups.emplace(m_level.actors);
    return *m_groups;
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
