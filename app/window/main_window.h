#pragma once

#include "actions/action_table.h"
#include "art_watcher.h"
#include "built_in.h"
#include "canvas.h"
#include "docks.h"
#include "document_manager.h"
#include "playtest/play_splitter.h"
#include "recovery.h"

#include <QMainWindow>

namespace kekkai {

class PlayerWindow;

/// The editor's parts, put together.
class MainWindow : public QMainWindow {
public:
    MainWindow();
    ~MainWindow() override;

    /// Shows the window with these files, or else those of last time, or else the sample level, and offers any work
    /// that a crash left.
    void begin(const QStringList& files);

    Workspace& workspace() { return m_workspace; }
    LiveAnalysis& analysis() { return m_analysis; }
    DocumentManager& manager() { return m_manager; }
    Canvas& canvas() const { return *m_canvas; }
    Playtest& playtest() const { return *m_playtest; }
    PlaySplitter& splitter() const { return *m_splitter; }
    Docks& docks() const { return *m_docks; }
    ActionTable& actionTable() const { return *m_actions; }
    /// In a window of its own, in front of the editor.
    PlayerWindow& openGame(std::vector<Game> games);
    /// Over the canvas, until something is chosen or done.
    void welcome();
    /// Draws the replays in these files and folders on the canvas.
    void showRuns(const QStringList& paths);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeCentre();
    void makeDocks();
    void makeActions();
    void makeToolBars();
    void rememberOpenFiles();

    Workspace m_workspace;
    LiveAnalysis m_analysis{m_workspace};
    DocumentManager m_manager{m_workspace, *this};
    Recovery m_recovery{m_workspace};
    ArtWatcher m_artWatcher{m_workspace};
    Canvas* m_canvas = new Canvas(m_workspace, m_analysis);
    Playtest* m_playtest = new Playtest(m_workspace);
    PlaySplitter* m_splitter = nullptr;
    std::unique_ptr<Docks> m_docks = std::make_unique<Docks>(*this);
    std::unique_ptr<ActionTable> m_actions;
};

} // namespace kekkai
