#include "commands_menu.h"
#include "main_window.h"
#include "panels/actor_list.h"
#include "panels/inspector.h"
#include "panels/layers_panel.h"
#include "panels/minimap.h"
#include "panels/pack_panel.h"
#include "panels/problems_panel.h"
#include "player/player_window.h"
#include "retranslate.h"

#include <QActionGroup>
#include <QDockWidget>
#include <QToolBar>
#include <QUndoView>

namespace kekkai {

namespace {

constexpr size_t upperDocks = 4;

QWidget* makeHistory(Workspace& workspace) {
    auto* view = new QUndoView(&workspace.current().history());
    view->setUniformItemSizes(true);
    QObject::connect(&workspace, &Workspace::switched, view,
                     [view, &workspace] { view->setStack(&workspace.current().history()); });
    onLanguage(view, [view] {
        view->setEmptyLabel(Tr::tr("As opened"));
        view->setAccessibleName(Tr::tr("History"));
        view->viewport()->update();
    });
    return view;
}

QToolBar* makeToolBar(Phrase title, int iconSide) {
    auto* bar = new QToolBar;
    bar->setObjectName(title.source);
    bar->setMovable(false);
    bar->setIconSize({iconSide, iconSide});
    onLanguage(bar, [=] { bar->setWindowTitle(title.text()); });
    return bar;
}

} // namespace

QDockWidget* MainWindow::addDock(Phrase title, QWidget* content) {
    QDockWidget* dock = m_docks.emplace_back(new QDockWidget(this));
    dock->setObjectName(title.source);
    dock->setWidget(content);
    if (auto* panel = dynamic_cast<Panel*>(content)) {
        connect(dock, &QDockWidget::visibilityChanged, panel, [panel](bool visible) {
            if (visible)
                panel->catchUp();
        });
    }
    onLanguage(dock, [=] { dock->setWindowTitle(title.text()); });
    // Qt names these once, in the language of the moment.
    describe(dock->findChild<QAbstractButton*>("qt_dockwidget_floatbutton"), Tr::later("Float the panel"));
    describe(dock->findChild<QAbstractButton*>("qt_dockwidget_closebutton"), Tr::later("Close the panel"));
    return dock;
}

void MainWindow::makeDocks() {
    auto* inspector = new Inspector(m_workspace);
    auto* actors = new ActorList(m_workspace);
    auto* problems = new ProblemsPanel(m_workspace, m_analyst);
    m_packPanel =
        new PackPanel(m_workspace, [this](const QDir& folder) { return m_desk.saveAs(m_workspace.current(), folder); });
    addDock(Tr::later("Inspector"), inspector);
    addDock(Tr::later("Actors"), actors);
    addDock(Tr::later("History"), makeHistory(m_workspace));
    addDock(Tr::later("Pack"), m_packPanel);
    addDock(Tr::later("Problems"), problems);
    addDock(Tr::later("Layers"), new LayersPanel(m_workspace));
    addDock(Tr::later("Map"), new Minimap(m_workspace, *m_canvas));

    connect(inspector, &Inspector::done, m_canvas, qOverload<>(&QWidget::setFocus));
    connect(actors, &ActorList::revealRequested, m_canvas, &Canvas::reveal);
    connect(problems, &ProblemsPanel::revealRequested, m_canvas, &Canvas::reveal);
    connect(problems, &ProblemsPanel::watchRequested, m_playtest, &Playtest::watch);
    connect(m_packPanel, &PackPanel::openRequested, this,
            [this](const QString& path) { path.isEmpty() ? m_desk.askToOpen() : void(m_desk.open(path)); });
    connect(m_packPanel, &PackPanel::playRequested, this,
            [this](const Pack& pack, int level) { openGame({Game::of(pack)}).playtest(level); });
    connect(&m_workspace, &Workspace::packChanged, this, [this] { raiseDock("Pack"); });
}

void MainWindow::resetLayout() {
    for (size_t i = 0; i < m_docks.size(); ++i) {
        m_docks[i]->setFloating(false);
        m_docks[i]->show();
        if (i % upperDocks == 0)
            addDockWidget(Qt::RightDockWidgetArea, m_docks[i], Qt::Vertical);
        else
            tabifyDockWidget(m_docks[i - 1], m_docks[i]);
    }
    m_docks[0]->raise();
    m_docks[upperDocks]->raise();
    resizeDocks({m_docks[0]}, {310}, Qt::Horizontal);
    resizeDocks({m_docks[0], m_docks[upperDocks]}, {650, 350}, Qt::Vertical);
}

void MainWindow::raiseDock(const char* title) {
    auto* dock = findChild<QDockWidget*>(title);
    dock->show();
    dock->raise();
}

void MainWindow::makeToolBars() {
    QToolBar* commands = makeToolBar(Tr::later("Commands"), 20);
    for (const char* name : {"New Field Level", "Open…", "Save", "", "Undo", "Redo", "", "Grid", "Snap to Grid",
                             "Preview Motion", "Reach", "Ghost Trail", "Screen Frame", "", "Solve", "Play"}) {
        if (*name == 0)
            commands->addSeparator();
        else
            commands->addAction(findChild<QAction*>(name));
    }
    for (const char* name : {"Solve", "Play"})
        static_cast<QToolButton*>(commands->widgetForAction(findChild<QAction*>(name)))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addToolBar(Qt::TopToolBarArea, commands);

    QToolBar* tools = makeToolBar(Tr::later("Tools"), 24);
    tools->addActions(findChild<QMenu*>("&Tools")->actions());
    addToolBar(Qt::LeftToolBarArea, tools);
}

PlayerWindow& MainWindow::openGame(std::vector<Game> games) {
    m_playtest->stop();
    auto* game = new PlayerWindow(std::move(games));
    game->setParent(this, Qt::Window);
    game->setAttribute(Qt::WA_DeleteOnClose);
    game->setWindowModality(Qt::WindowModal);
    game->show();
    return *game;
}

} // namespace kekkai
