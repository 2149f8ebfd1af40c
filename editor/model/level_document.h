#pragma once

#include "camera.h"
#include "change.h"
#include "document.h"
#include "file_uses.h"
#include "flag_uses.h"
#include "groups.h"
#include "ids.h"
#include "layer_states.h"
#include "replay.h"

#include <QDir>
#include <QUuid>

#include <set>

namespace kekkai {

/// Places in the level, rising.
using Selection = std::vector<int>;
using ActorEdit = std::function<void(Actor& actor, int place)>;

/// Which steps run together in the history when they follow one another on the same actors.
enum class Merge { Never = -1, Nudge, Stepping };

class Transaction;

/// A level that is being edited, with its selection.
class LevelDocument : public Document {
    Q_OBJECT

public:
    /// The editor's own state for a level. None of it is saved in the level's file.
    struct View {
        std::optional<Camera> camera;
        LayerStates layers;
        std::set<std::string> flagsOn; ///< As the canvas shows them, and as a playtest from the pointer starts.
        std::optional<Replay> lastRun;
        std::vector<Parts> proposed;   ///< Drawn faintly over the level, while a dialog asks whether to add them.
        std::optional<Vec2> lastPivot; ///< Of a turn or a flip, so that the next one leads back.
    };

    explicit LevelDocument(Level level);
    ~LevelDocument() override;

    const Level& level() const { return m_level; }
    /// The level without any edit that is still being previewed.
    Level committedLevel() const;
    const Actor& committedActor(int place) const;
    const Header& committedHeader() const {
        return m_pending && m_pending->header ? *m_pending->header : m_level.header;
    }
    const std::vector<Parts>& parts() const { return m_parts; }
    ScenePtr scene() const;
    const FlagUses& flagUses() const;

    FileKind kind() const override { return FileKind::Level; }
    QString title() const override;
    QByteArray bytes() const override;
    /// Without a drag that is under way.
    Snapshot dryRun(const std::function<void()>& command) override;
    std::function<void()> prepareReload(const QByteArray& bytes) override;

    const GroupTree& groups() const;

    /// A group stands for its members, which are never selected with it.
    const Selection& selection() const { return m_selection; }
    /// With all that is in the selected groups.
    const Selection& wholeSelection() const;
    bool isSelected(int place) const { return std::ranges::binary_search(m_selection, place); }
    /// A bit for each place in `actorTypes()`.
    std::uint64_t selectedTypes() const;
    /// Takes places in any order, and leaves out those on hidden or locked layers.
    void select(Selection places);
    /// The group that the designer is inside, or `GroupTree::none`. It is that of the selection, if there is one.
    int entered() const { return groups().placeOf(m_entered); }
    /// Selects nothing.
    void enter(int group);
    /// What a click on this actor takes: the outermost group round it that the designer is not inside, or else itself.
    int unitOf(int place) const;
    QString layerName(int layer) const { return m_level.header.layers.value(layer); }
    std::vector<bool> layersIn(const QSet<QString>& names) const;
    std::vector<bool> frozenLayers() const { return layersIn(view.layers.hidden + view.layers.locked); }

    /// An id that no actor has had since the level was opened.
    ActorId newId() { return m_nextId++; }

    /// Makes one step of the history, gives an id to each actor that has none, passes it on to linked copies, and
    /// removes the groups that it empties. A change that the reader would refuse, or that touches a locked layer, is
    /// turned down with `refused`.
    bool commit(StepName label, Change change, std::optional<Selection> after = {}, Merge merge = Merge::Never);
    bool edit(StepName label, const Selection& places, const ActorEdit& editOne, Merge merge = Merge::Never);

    /// Takes on the level as its file now has it, as one step, whatever is locked.
    void reload(Level level);

    /// Takes on what has changed in its Tiled map, of which `fresh` is a new import, as one step.
    void reimport(Level fresh, bool isWhole);

    /// Of its file, or of the map that it came from.
    std::optional<QDir> folder() const;
    /// Takes in the files that `other` names, and renames them there where it has different ones under those paths.
    void adoptFilesOf(Level& other);
    /// Takes in a picture or a sound that is to have about this name, and copies it into its folder if it has a file.
    /// Gives its path. Throws a FileError.
    FileRef adoptFile(const QString& name, const AssetPtr& asset);
    /// Copies all that it names into a folder, and gives `write` the level's bytes. Once that has returned, any that
    /// had to be renamed there are, as one step. Throws a FileError.
    void writeWithFiles(const QDir& folder, const std::function<void(const QByteArray&)>& write);
    /// Reads again any that it read from this file. That is no edit.
    void rereadFile(const QString& origin);
    /// Looks in its folder for those that it lacks.
    void findMissingFiles();
    bool isPreviewing() const { return m_pending.has_value(); }
    /// Rolls back the open transaction. Any other change, an undo included, does so first.
    void abandon();

    QStringList importedFrom;   ///< A Tiled map, and the files that it refers to.
    QString suggestedPath;      ///< For a level that has no file yet.
    bool isPlaceholder = false; ///< The editor opened it unasked, so it may give way to another while it is untouched.
    View view;

Q_SIGNALS:
    void selectionChanged();
    void abandoned();
    void refused(const QString& cause);
    /// Something worth saying of an edit that was made.
    void remarked(const QString& remark);

private:
    class ChangeStep;
    friend class Transaction;

    bool involvesGroups(const Change& change) const;
    /// Adds what follows from it for linked copies and emptied groups. Gives why that cannot be done.
    std::optional<QString> complete(Change& change, Selection* after);
    /// It applies the change to look at its groups, and takes it back.
    std::optional<QString> faultOf(Change& change);
    std::optional<int> lockedLayerTouchedBy(const Change& change) const;
    bool accepts(Change& change);
    void push(StepName label, Change change, const Selection* after, Merge merge);
    Selection selectable(Selection places) const;
    void setSelection(Selection places);
    /// Changes the level alone. Gives the places that need new parts, or nothing if they all do.
    std::optional<Selection> alter(Change& change);
    void announce(const std::optional<Selection>& altered, const Selection* selection);
    void perform(Change& change, const Selection* selection) { announce(alter(change), selection); }

    Level m_level;
    std::vector<Parts> m_parts;
    mutable ScenePtr m_scene;
    mutable std::optional<FlagUses> m_flagUses;
    std::int64_t m_edges = 0;
    mutable std::optional<GroupTree> m_groups;
    Selection m_selection;
    mutable std::optional<Selection> m_wholeSelection;
    std::optional<ActorId> m_entered;
    mutable std::optional<std::uint64_t> m_selectedTypes;
    ActorId m_nextId;
    Transaction* m_transaction = nullptr;
    std::optional<Change> m_pending; ///< What undoes the open transaction.
    std::optional<Level> m_dryRun;
    bool m_dryRunChanged = false;
};

/// One gesture's edit of some actors, or of the header: any number of previews, and then one step or none.
/// A document has one at a time. One that the document has abandoned does nothing any more.
class Transaction {
public:
    Transaction(LevelDocument& document, StepName label, Selection places);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    /// Rolls back, unless it was committed.
    ~Transaction();

    /// Each preview starts from the actors as they were.
    void preview(const ActorEdit& editOne);
    void preview(const Header& header);
    void commit();

private:
    friend class LevelDocument;
    void show(const std::function<Change()>& build);

    LevelDocument* m_document;
    StepName m_label;
    Selection m_places;
};

} // namespace kekkai
