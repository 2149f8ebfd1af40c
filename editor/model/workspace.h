#pragma once

#include "art.h"
#include "level_document.h"
#include "pack_document.h"
#include "style_memory.h"
#include "typing.h"

namespace kekkai {

struct ViewOptions {
    bool grid = true;
    bool snapToGrid = true;
    bool snapToWalls = true;
    bool motion = false;
    bool reach = false;
    bool reachByOrder = false;
    bool screenFrame = false;
    bool ghost = true;
    bool keepJoints = true; ///< Whether moving a node takes along the other wall ends at its joint.
    double gridStep = 8;

    bool showsReach() const { return reach || reachByOrder; }
};

/// The open levels and pack. There is always a current level, and its signals come through here.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    LevelDocument& current() const { return *m_current; }
    const std::vector<std::unique_ptr<LevelDocument>>& documents() const { return m_documents; }
    int indexOf(const LevelDocument& document) const;
    LevelDocument* documentAt(const QString& path) const;
    /// It becomes the current one.
    LevelDocument& add(Level level);
    void setCurrent(LevelDocument& document);
    void close(LevelDocument& document);
    void move(int from, int to);

    const ViewOptions& options() const { return m_options; }
    void setOptions(const ViewOptions& options);

    /// Null if none is open.
    PackDocument* pack() const { return m_pack.get(); }
    /// In place of any that is open.
    PackDocument& setPack(Pack pack, const FileLink& link);
    /// The levels, and then the pack.
    std::vector<Document*> everything() const;
    /// Undo and redo act on the current level or on the pack, in the order that their steps were made.
    QUndoStack& historyToUndo() const { return later(-1).history(); }
    /// Null if there is nothing to redo, as after a new edit of either.
    QUndoStack* historyToRedo() const;
    /// Of the current level, in the open pack.
    std::optional<int> placeInPack() const;
    /// How the current level begins: as in the open pack, if it is in it, with the lasting flags that are ticked.
    Start start() const;
    /// Of the current level, with the open pack's hero if it is in that.
    Art art() const;
    /// A level or an ending. It says so if exits led there.
    void takeOutOfPack(Destination place);
    /// The open pack with its levels as they are now, unsaved edits included.
    Pack livePack() const;
    /// The same, but quickly, with each level that is not open as it was last read. A level that has not changed since
    /// the last call is the same one.
    std::shared_ptr<const Pack> shownPack() const;
    /// The files that what is open was read from, which no export may replace.
    QStringList sources() const;

    Typing typing;
    StyleMemory styles;
    /// Before a command: commits what is typed in a field, and abandons any drag.
    void finishInput();
    /// What a crash should not lose of a document: it has what is being typed.
    Document::Snapshot snapshotOf(Document& document);

Q_SIGNALS:
    /// A document was opened, closed, saved, or first modified.
    void documentsChanged();
    void aboutToClose(kekkai::Document& document);
    void aboutToSwitch();
    void switched();
    /// These three are also sent on a switch.
    void levelChanged();
    void selectionChanged();
    void historyChanged();
    /// The options, or the current level's `view`.
    void viewChanged();
    void packChanged();

    void interrupted();
    /// The designer is about to type in this field of the selection.
    void fieldRequested(const QString& key);
    /// Why something was not done, or went wrong. An empty one takes back the last.
    void statusMessage(const QString& message);
    /// Something worth saying of what was done.
    void statusNews(const QString& news);

private:
    Document& later(int stepsAhead) const;

    std::vector<std::unique_ptr<LevelDocument>> m_documents;
    LevelDocument* m_current = nullptr;
    std::unique_ptr<PackDocument> m_pack;
    ViewOptions m_options;
    mutable std::map<std::uint64_t, std::shared_ptr<const Level>> m_shownLevels; ///< By revision.
};

} // namespace kekkai
