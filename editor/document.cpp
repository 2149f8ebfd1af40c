#include "document.h"

#include "retranslate.h"
#include "validation.h"

#include <QFileInfo>

namespace kekkai {

namespace {

std::uint64_t nextRevision() {
    static std::uint64_t last = 0;
    return ++last;
}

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

/// The one undo command. It holds whichever of a change and its inverse is to be applied next.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, StepName label, Change inverse, Selection before, Merge merge)
        : QUndoCommand(label.text()), m_document(document), m_label(label), m_change(std::move(inverse)),
          m_before(std::move(before)), m_after(document.selection()), m_merge(merge) {}

    void undo() override { swap(m_before); }
    void redo() override {
        // The change is already made when the step is pushed.
        if (std::exchange(m_pushed, true))
            swap(m_after);
    }
    int id() const override { return static_cast<int>(m_merge); }
    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = *static_cast<const Step*>(other);
        const auto samePlace = [](const Edit& a, const Edit& b) { return a.from == b.from; };
        return text() == next.text() && m_change.header.has_value() == next.m_change.header.has_value() &&
               std::equal(m_change.edits.begin(), m_change.edits.end(), next.m_change.edits.begin(),
                          next.m_change.edits.end(), samePlace);
    }
    void retranslate() { setText(m_label.text()); }

private:
    void swap(const Selection& selection) {
        m_document.abandon();
        m_document.perform(m_change, &selection);
    }

    Document& m_document;
    StepName m_label;
    Change m_change;
    Selection m_before;
    Selection m_after;
    Merge m_merge;
    bool m_pushed = false;
};

Document::Document(Level level) : m_level(std::move(level)), m_parts(m_level.parts()), m_revision(nextRevision()) {
    for (const Actor& actor : m_level.actors)
        m_edges += actor.edgeCount();
    onLanguage(this, [this] {
        for (int i = 0; i < m_history.count(); ++i)
            static_cast<Step*>(const_cast<QUndoCommand*>(m_history.command(i)))->retranslate();
    });
}

Document::~Document() {
    m_history.blockSignals(true);
}

Level Document::settledLevel() const {
    Level level = m_level;
    if (m_pending) {
        Change undo = *m_pending;
        apply(level, undo);
    }
    return level;
}

const Actor& Document::settledActor(int place) const {
    if (!m_pending)
        return m_level.actors[place];
    const auto edit = std::partition_point(m_pending->edits.begin(), m_pending->edits.end(),
                                           [&](const Edit& e) { return e.to < place; });
    return edit != m_pending->edits.end() && edit->to == place ? edit->actor : m_level.actors[place];
}

ScenePtr Document::scene() const {
    if (!m_scene)
        m_scene = std::make_shared<const Scene>(m_level.header, m_parts);
    return m_scene;
}

QString Document::title() const {
    if (file.isSet())
        return QFileInfo(file.path).fileName();
    if (const QString& name = shown(m_level.header.name); !name.isEmpty())
        return name.left(60);
    return suggestedPath.isEmpty() ? Tr::tr("Untitled") : QFileInfo(suggestedPath).completeBaseName();
}

std::vector<bool> Document::layersIn(const QSet<QString>& names) const {
    std::vector<bool> listed(m_level.header.layerCount());
    for (int layer = 0; layer < std::ssize(listed); ++layer)
        listed[layer] = names.contains(layerName(layer));
    return listed;
}

void Document::select(Selection places) {
    const std::vector<bool> frozen = frozenLayers();
    if (std::find(frozen.begin(), frozen.end(), true) != frozen.end())
        std::erase_if(places, [&](int place) { return frozen[m_parts[place].layer]; });
    if (!std::is_sorted(places.begin(), places.end()))
        std::sort(places.begin(), places.end());
    places.erase(std::unique(places.begin(), places.end()), places.end());
    if (places == m_selection)
        return;
    abandon();
    m_selection = std::move(places);
    Q_EMIT selectionChanged();
}

bool Document::accepts(const Change& change) {
    std::optional<QString> fault = change.header ? faultIn(*change.header) : std::nullopt;
    std::int64_t actors = std::ssize(m_level.actors);
    for (auto edit = change.edits.begin(); edit != change.edits.end() && !fault; ++edit) {
        actors += (edit->to != Edit::nowhere ? 1 : 0) - (edit->from != Edit::nowhere ? 1 : 0);
        if (edit->to != Edit::nowhere)
            fault = faultIn(edit->actor);
    }
    if (!fault)
        fault = faultInTotals(actors, m_edges + edgesGained(m_level, change));
    if (fault)
        Q_EMIT refused(*fault);
    return !fault;
}

void Document::perform(Change& change, const Selection* selection) {
    m_edges += edgesGained(m_level, change);
    apply(m_level, change);
    if (change.keepsOrder())
        for (const Edit& edit : change.edits)
            m_parts[edit.to] = m_level.actors[edit.to].parts();
    else
        m_parts = m_level.parts();
    m_scene.reset();
    m_revision = nextRevision();
    view.activeLayer = std::min(view.activeLayer, m_level.header.layerCount() - 1);
    // The selection must be valid by the time that anyone hears of the change.
    const bool reselected = selection && *selection != m_selection;
    if (reselected)
        m_selection = *selection;
    Q_EMIT changed();
    if (reselected)
        Q_EMIT selectionChanged();
}

bool Document::commit(StepName label, Change change, std::optional<Selection> after, Merge merge) {
    abandon();
    dropIdleEdits(m_level, change);
    if (change.isEmpty() || !accepts(change))
        return false;
    if (!after && !change.keepsOrder())
        after.emplace();
    Selection before = m_selection;
    perform(change, after ? &*after : nullptr);
    m_history.push(new Step(*this, label, std::move(change), std::move(before), merge));
    return true;
}

bool Document::edit(StepName label, const Selection& places, const ActorEdit& editOne, Merge merge) {
    abandon();
    Change change;
    change.edits.reserve(places.size());
    for (const int place : places) {
        change.replace(place, m_level.actors[place]);
        editOne(change.edits.back().actor, place);
    }
    return commit(label, std::move(change), std::nullopt, merge);
}

void Document::preview(const Selection& places, const ActorEdit& editOne) {
    Change change = m_pending.value_or(Change{});
    if (!m_pending)
        for (const int place : places)
            change.replace(place, m_level.actors[place]);
    for (Edit& edit : change.edits)
        editOne(edit.actor, edit.to);
    show(std::move(change));
}

void Document::preview(const Header& header) {
    show({{}, header});
}

void Document::glimpse(Change change) {
    abandon();
    show(std::move(change));
}

void Document::show(Change change) {
    if (!accepts(change))
        return;
    // The first preview's inverse is the one that leads back to the start.
    if (m_pending)
        perform(change, nullptr);
    else
        perform(m_pending.emplace(std::move(change)), nullptr);
}

void Document::finish(StepName label) {
    if (!m_pending)
        return;
    Change inverse = *std::exchange(m_pending, std::nullopt);
    dropIdleEdits(m_level, inverse);
    if (!inverse.isEmpty())
        m_history.push(new Step(*this, label, std::move(inverse), m_selection, Merge::Never));
}

void Document::abandon() {
    if (!m_pending)
        return;
    Change inverse = *std::exchange(m_pending, std::nullopt);
    Q_EMIT abandoned();
    perform(inverse, nullptr);
}

} // namespace kekkai
