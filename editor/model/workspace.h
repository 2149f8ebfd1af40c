#pragma once

#include "document.h"
#include "pack_file.h"
#include "typing.h"

namespace kekkai {

struct ViewOptions {
    bool grid = true;
    bool snapToGrid = true;
    bool snapToWalls = true;
    bool motion = false;
    bool reach = false;
    bool screenFrame = false;
    bool ghost = true;
    bool keepJoints = true; ///< Whether moving a node takes along the other wall ends at its joint.
    double gridStep = 8;
};

/// The open levels and pack. There is always a current level, and its signals come through here.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    Document& current() const { return *m_current; }
    const std::vector<std::unique_ptr<Document>>& documents() const { return m_documents; }
    int indexOf(const Document& document) const;
    Document* documentAt(const QString& path) const;
    /// It becomes the current one.
    Document& add(Level level);
    void setCurrent(Document& document);
    void close(Document& document);
    void move(int from, int to);

    const ViewOptions& options() const { return m_options; }
    void setOptions(const ViewOptions& options);

    std::optional<PackFile> pack;
    /// How the current level begins: at its stage in the open pack, if it is in it.
    Start start() const;
    /// The open pack with its levels as they are now, unsaved edits included.
    Pack livePack() const;
    /// The files that what is open was read from, which no export may replace.
    QStringList sources() const;

    Typing typing;
    /// Before a command: commits what is typed in a field, and abandons any drag.
    void finishInput();
    /// What a crash should not lose of a level: it has what is being typed, and not a drag that is under way.
    Level levelToRecover(Document& document);

Q_SIGNALS:
    /// A level was opened, closed, moved, saved, or first modified.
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
    void said(const QString& message);

private:
    std::vector<std::unique_ptr<Document>> m_documents;
    Document* m_current = nullptr;
    ViewOptions m_options;
};

} // namespace kekkai
