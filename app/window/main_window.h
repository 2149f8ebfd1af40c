#pragma once

#include "built_in.h"
#include "canvas.h"
#include "file_desk.h"
#include "playtest/playtest.h"
#include "recovery.h"

#include <QMainWindow>

namespace kekkai {

class PackPanel;
class PlayerWindow;

/// The editor's parts, put together. The menus' files fill in its commands.
class MainWindow : public QMainWindow {
public:
    MainWindow();
    ~MainWindow() override;

    /// Shows the window with these files, or else those of last time, or else the sample level, and offers any work
    /// that a crash left.
    void begin(const QStringList& files);

    Workspace& workspace() { return m_workspace; }
    Analyst& analyst() { return m_analyst; }
    FileDesk& desk() { return m_desk; }
    Canvas& canvas() const { return *m_canvas; }
    Playtest& playtest() const { return *m_playtest; }
    PackPanel& packPanel() const { return *m_packPanel; }
    /// By its English title.
    void raiseDock(const char* title);
    void resetLayout();
    /// In a window of its own, in front of the editor.
    PlayerWindow& openGame(std::vector<Game> games);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeCentre();
    void makeDocks();
    QDockWidget* addDock(Phrase title, QWidget* content);
    void makeToolBars();

    Workspace m_workspace;
    Analyst m_analyst{m_workspace};
    FileDesk m_desk{m_workspace, *this};
    Recovery m_recovery{m_workspace};
    Canvas* m_canvas = new Canvas(m_workspace, m_analyst);
    Playtest* m_playtest = new Playtest(m_workspace);
    PackPanel* m_packPanel = nullptr;
    std::vector<QDockWidget*> m_docks;
};

} // namespace kekkai
