#pragma once

#include "camera.h"
#include "change.h"
#include "file_link.h"
#include "replay.h"

#include <QSet>
#include <QUndoStack>

namespace kekkai {

/// Places in the level, rising.
using Selection = std::vector<int>;
using ActorEdit = std::function<void(Actor& actor, int place)>;

/// Which steps run together in the history when they follow one another on the same actors.
enum class Merge { Never = -1, Nudge, Stepping };

/// What the history calls a step: what was done, and perhaps to what, as in "Change Value: Radius".
struct StepName {
    StepName(Phrase action, std::optional<Phrase> subject = {}) : action(action), subject(subject) {}
    QString text() const { return subject ? Tr::tr("%1: %2").arg(action.text(), subject->text()) : action.text(); }

    Phrase action;
    std::optional<Phrase> subject;
};

/// A level that is being edited: its history, its selection and its file.
class Document : public QObject {
    Q_OBJECT

public:
    /// The editor's own state for a level. None of it is saved in the level's file.
    struct View {
        std::optional<Camera> camera;
        QSet<QString> hiddenLayers;
        QSet<QString> lockedLayers;
        int activeLayer = 0;
        std::optional<Replay> lastRun;
    };

    explicit Document(Level level);
    ~Document() override;

    const Level& level() const { return m_level; }
    /// The level without any edit that is still being previewed.
    Level settledLevel() const;
    const Actor& settledActor(int place) const;
    const Header& settledHeader() const { return m_pending && m_pending->header ? *m_pending->header : m_level.header; }
    const std::vector<Parts>& parts() const { return m_parts; }
    ScenePtr scene() const;
    /// Differs between any two states of any two documents.
    std::uint64_t revision() const { return m_revision; }
    QUndoStack& history() { return m_history; }
    bool isModified() const { return !m_history.isClean(); }
    QString title() const;

    const Selection& selection() const { return m_selection; }
    bool isSelected(int place) const { return std::binary_search(m_selection.begin(), m_selection.end(), place); }
    /// Takes places in any order, and leaves out those on hidden or locked layers.
    void select(Selection places);
    QString layerName(int layer) const { return m_level.header.layers.value(layer); }
    std::vector<bool> layersIn(const QSet<QString>& names) const;
    std::vector<bool> frozenLayers() const { return layersIn(view.hiddenLayers + view.lockedLayers); }

    /// Makes one step of the history. A change that the reader would refuse is turned down, with `refused`.
    bool commit(StepName label, Change change, std::optional<Selection> after = {}, Merge merge = Merge::Never);
    bool edit(StepName label, const Selection& places, const ActorEdit& editOne, Merge merge = Merge::Never);

    // A transaction: any number of previews of the same actors, then `finish` or `abandon`. Each preview starts from
    // the actors as they were. Any other change, an undo included, abandons it first.
    void preview(const Selection& places, const ActorEdit& editOne);
    void preview(const Header& header);
    /// For added actors. It is only a look: abandon it, and commit the change itself.
    void glimpse(Change change);
    bool isPreviewing() const { return m_pending.has_value(); }
    void finish(StepName label);
    void abandon();

    FileLink file;
    QStringList importedFrom;   ///< A Tiled map, and the files that it refers to.
    QString suggestedPath;      ///< For a level that has no file yet.
    bool isPlaceholder = false; ///< The editor opened it unasked, so it may give way to another while it is untouched.
    View view;

Q_SIGNALS:
    /// Once for each change, however many actors it touches.
    void changed();
    void selectionChanged();
    void abandoned();
    void refused(const QString& cause);

private:
    class Step;

    bool accepts(const Change& change);
    void perform(Change& change, const Selection* selection);
    void show(Change change);

    Level m_level;
    std::vector<Parts> m_parts;
    mutable ScenePtr m_scene;
    std::int64_t m_edges = 0;
    std::uint64_t m_revision;
    Selection m_selection;
    std::optional<Change> m_pending; ///< What undoes the open transaction.
    QUndoStack m_history;
};

} // namespace kekkai
