#include "main_window.h"

#include "actor_list.h"
#include "built_in.h"
#include "dialogs.h"
#include "edits/dressing.h"
#include "flags_panel.h"
#include "inspector.h"
#include "layers_panel.h"
#include "level_tabs.h"
#include "minimap.h"
#include "motion_bar.h"
#include "node_menu.h"
#include "pack/pack_map_panel.h"
#include "pack/pack_panel.h"
#include "player_window.h"
#include "problems_panel.h"
#include "retranslate.h"
#include "settings.h"
#include "shelf_panel.h"
#include "status_line.h"
#include "tool_palette.h"
#include "welcome.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QToolBar>
#include <QUndoView>

namespace kekkai {

namespace {

QStringList filesIn(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            files << url.toLocalFile();
    return files;
}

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

QToolBar* makeToolBar(const char* name, Phrase title, int iconSide) {
    auto* bar = new QToolBar;
    bar->setObjectName(name);
    bar->setMovable(false);
    bar->setIconSize({iconSide, iconSide});
    onLanguage(bar, [=] { bar->setWindowTitle(title.text()); });
    return bar;
}

} // namespace

MainWindow::MainWindow() {
    onLanguage(this, [this] {
        for (Document* document : m_workspace.everything())
            document->retranslate();
    });
    makeCentre();
    makeDocks();
    makeActions();
    makeToolBars();
    setStatusBar(new StatusLine(m_workspace, *m_canvas, *m_playtest));
    setAcceptDrops(true);
    const auto showTitle = [this] {
        const bool packModified = m_workspace.pack() && m_workspace.pack()->isModified();
        const auto plain = [](const Document& document) {
            return document.title().simplified().replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"));
        };
        setWindowTitle(plain(m_workspace.current()) + QStringLiteral("[*] – ") +
                       (packModified ? plain(*m_workspace.pack()) + QStringLiteral("* – ") : QString()) +
                       QStringLiteral("Kekkai"));
        setWindowModified(m_workspace.current().isModified());
        m_docks->setModified(Dock::Pack, packModified);
    };
    onLanguage(this, showTitle);
    connect(&m_workspace, &Workspace::documentsChanged, this, showTitle);
    connect(&m_workspace, &Workspace::historyChanged, this, showTitle);
    if (!restoreGeometry(settings::geometry.get())) {
        constexpr QSize usual(1440, 900);
        resize(usual.boundedTo(screen()->availableSize()));
        if (size() != usual)
            setWindowState(Qt::WindowMaximized);
    }
    m_docks->resetLayout();
    restoreState(settings::docks.get());
}

/// The widgets that use the members go before them. The layout deletes its own, such as the docks' tab bars.
MainWindow::~MainWindow() {
    m_workspace.typing.discard();
    for (QObject* source : std::initializer_list<QObject*>{&m_workspace, &m_analysis, m_canvas, m_playtest})
        source->blockSignals(true);
    delete statusBar();
    m_actions.reset();
    m_docks.reset();
    delete centralWidget();
}

void MainWindow::makeCentre() {
    auto* editorPane = new QWidget;
    auto* column = new QVBoxLayout(editorPane);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new LevelTabs(m_workspace, m_manager));
    editorPane->setMinimumWidth(m_canvas->minimumWidth());
    column->addWidget(m_canvas, 1);
    column->addWidget(makeMotionBar(m_workspace, m_canvas->motionPreview()));
    setCentralWidget(m_splitter = new PlaySplitter(*this, m_workspace, *editorPane, *m_playtest));

    const auto showPlayer = [this] {
        m_canvas->setLivePlayer(m_playtest->isActive() ? std::optional(m_playtest->timeline().world().player)
                                                       : std::nullopt);
    };
    // Tool keys must not land in a panel's text field. Lists and the tabs keep the keyboard, to go on from level to
    // level.
    connect(&m_workspace, &Workspace::switched, this, [this] {
        if (!qobject_cast<QAbstractItemView*>(focusWidget()) && !qobject_cast<QTabBar*>(focusWidget()))
            m_canvas->setFocus();
    });
    connect(m_playtest, &Playtest::advanced, this, showPlayer);
    connect(m_playtest, &Playtest::stateChanged, this, [=, this] {
        m_canvas->setShowsFocus(m_playtest->isActive());
        if (!m_playtest->isActive())
            m_canvas->setFocus();
        showPlayer();
    });
    connect(m_playtest, &Playtest::halted, this, [this](const Replay& run) {
        // A run with no key pressed is only a look at the level, and leaves the last real one in place.
        if (!run.inputs.empty() && run != m_workspace.current().view.lastRun)
            m_analysis.setLastRun(run);
    });
    connect(m_canvas, &Canvas::escaped, this,
            [this] { m_playtest->isActive() ? m_playtest->stop() : m_workspace.current().select({}); });
}

void MainWindow::makeDocks() {
    auto* inspector = new Inspector(m_workspace);
    auto* actors = new ActorList(m_workspace);
    auto* problems = new ProblemsPanel(m_workspace, m_analysis);
    auto* pack = new PackPanel(m_workspace,
                               [this](const QDir& folder) { return m_manager.saveAs(m_workspace.current(), folder); });
    m_docks->add(Dock::Inspector, inspector);
    m_docks->add(Dock::Actors, actors);
    m_docks->add(Dock::History, makeHistory(m_workspace));
    m_docks->add(Dock::Pack, pack);
    m_docks->add(Dock::Problems, problems);
    m_docks->add(Dock::Layers, new LayersPanel(m_workspace));
    auto* flags = new FlagsPanel(m_workspace);
    m_docks->add(Dock::Flags, flags);
    m_docks->add(Dock::Map, new Minimap(m_workspace, *m_canvas));

    auto* shelf = new ShelfPanel(m_workspace);
    m_docks->add(Dock::Shelf, shelf);
    connect(shelf, &ShelfPanel::placeRequested, this,
            [this](const Level& item) { m_canvas->place(item, m_canvas->camera().centre); });
    const auto showLiveFlags = [this, flags] { flags->showLive(m_playtest->liveFlags()); };
    connect(m_playtest, &Playtest::advanced, flags, showLiveFlags);
    connect(m_playtest, &Playtest::stateChanged, flags, showLiveFlags);
    connect(&m_workspace, &Workspace::historyChanged, flags, showLiveFlags);
    connect(&m_workspace, &Workspace::fieldRequested, this, [this] { m_docks->raise(Dock::Inspector); });
    connect(inspector, &Inspector::done, m_canvas, qOverload<>(&QWidget::setFocus));
    connect(actors, &ActorList::revealRequested, m_canvas, &Canvas::reveal);
    connect(problems, &ProblemsPanel::revealRequested, m_canvas, &Canvas::reveal);
    connect(&m_analysis, &LiveAnalysis::changed, problems, [this] {
        if (m_analysis.report())
            m_docks->setHasProblems(!m_analysis.report()->problems.empty());
    });
    connect(problems, &ProblemsPanel::watchRequested, m_playtest, &Playtest::watch);
    connect(pack, &PackPanel::createRequested, &m_manager, &DocumentManager::createPack);
    connect(pack, &PackPanel::openRequested, this,
            [this](const QString& path) { path.isEmpty() ? m_manager.askToOpen() : void(m_manager.open(path)); });
    connect(pack, &PackPanel::playRequested, this,
            [this](const Pack& played, const Start& start) { openGame({Game::of(played)}).playtest(start); });
    auto* packMap = new PackMapPanel(m_workspace);
    m_docks->add(Dock::PackMap, packMap);
    connect(pack, &PackPanel::mapRequested, this, [this] { m_docks->raise(Dock::PackMap); });
    connect(&packMap->map(), &PackMap::activated, pack, &PackPanel::openLevel);
    connect(&packMap->map(), &PackMap::chosen, this, [this, pack](Destination place) {
        m_docks->raise(Dock::Pack);
        pack->choose(place);
    });
    connect(packMap, &PackMapPanel::revealRequested, m_canvas, &Canvas::reveal);
    // The panel that shows the change comes forward.
    connect(&m_workspace, &Workspace::packChanged, this, [this, inspector, last = Pack()]() mutable {
        const Pack& now = m_workspace.pack()->pack();
        const bool edited = m_workspace.pack()->history().count() > 0;
        const bool isInInspector = inspector->isAncestorOf(focusWidget());
        if (!edited || (last.hero == now.hero && !isInInspector))
            m_docks->raise(edited && last.shelf != now.shelf ? Dock::Shelf : Dock::Pack);
        last = now;
    });
}

void MainWindow::makeActions() {
    m_actions = std::make_unique<ActionTable>(std::vector{fileMenu(*this), editMenu(*this), arrangeMenu(*this),
                                                          toolsMenu(*this), viewMenu(*this), playMenu(*this),
                                                          languageMenu(), helpMenu(*this)},
                                              m_workspace, *menuBar());
    connect(m_canvas, &Canvas::statusChanged, m_actions.get(), &ActionTable::update);
    connect(&m_canvas->playersRuns(), &PlayersRuns::changed, m_actions.get(), &ActionTable::update);
    connect(m_playtest, &Playtest::stateChanged, m_actions.get(), &ActionTable::update);
    connect(&m_analysis, &LiveAnalysis::ghostChanged, m_actions.get(), &ActionTable::update);
    connect(m_canvas, &Canvas::menuRequested, this, [this](QPoint position) {
        QMenu menu;
        addNodeEntries(menu, *m_canvas, m_workspace);
        m_actions->fillCanvasMenu(menu);
        menu.exec(position);
    });
    m_playtest->addControls(*m_actions);
}

void MainWindow::makeToolBars() {
    QToolBar* commands = makeToolBar("Commands", Tr::later("Commands"), 20);
    m_actions->fill(*commands, Placement::ToolBar | Placement::ToolBarWithText);
    for (const ActionTable::Entry& entry : m_actions->entries())
        if (entry.row->placements.testFlag(Placement::ToolBarWithText))
            static_cast<QToolButton*>(commands->widgetForAction(entry.action))
                ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addToolBar(Qt::TopToolBarArea, commands);

    QToolBar* tools = makeToolBar("Tools", Tr::later("Tools"), 24);
    tools->addWidget(makePalette(*m_actions));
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

void MainWindow::begin(const QStringList& files) {
    QStringList wanted = files.empty() ? settings::openFiles.get() : files;
    if (files.empty())
        wanted.removeIf([](const QString& file) { return !QFileInfo::exists(file); });
    if (wanted.empty())
        m_manager.openUntitled(sampleLevel()).isPlaceholder = true;
    if (wanted.empty() && settings::geometry.get().isEmpty())
        welcome();
    // A file that brings the program down is not tried again at the next start.
    if (files.empty() && !wanted.empty())
        settings::openFiles.set({});
    show();
    m_canvas->setFocus();
    for (const QString& file : std::as_const(wanted))
        m_manager.open(file);
    connect(&m_workspace, &Workspace::documentsChanged, this, &MainWindow::rememberOpenFiles);
    rememberOpenFiles();
    m_recovery.offerLeftovers(this, m_manager);
}

void MainWindow::welcome() {
    delete findChild<Welcome*>();
    (new Welcome(*this))->show();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_playtest->stop();
    event->setAccepted(m_manager.mayQuit());
    if (!event->isAccepted())
        return;
    settings::geometry.set(saveGeometry());
    settings::docks.set(saveState());
    rememberOpenFiles();
}

void MainWindow::rememberOpenFiles() {
    QStringList open{m_workspace.pack() ? m_workspace.pack()->file.path : QString()};
    for (const auto& document : m_workspace.documents())
        open << document->file.path;
    // The current level is named again, which brings its tab forward.
    (open << m_workspace.current().file.path).removeAll(QString());
    if (settings::openFiles.get() != open)
        settings::openFiles.set(open);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!filesIn(*event->mimeData()).empty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (hasArt(*event->mimeData()))
        return m_canvas->place(*event->mimeData(), m_canvas->camera().centre);
    QStringList runs;
    for (const QString& file : filesIn(*event->mimeData()))
        PlayersRuns::takes(file) ? void(runs << file) : void(m_manager.open(file));
    if (!runs.empty())
        showRuns(runs);
}

void MainWindow::showRuns(const QStringList& paths) {
    attempt(this, Tr::tr("The players' runs could not be shown."), [&] {
        if (const QStringList faults = m_canvas->playersRuns().open(paths); !faults.empty())
            tell(this, Tr::tr("Some replays were left out."), faults.mid(0, 10).join(u'\n'));
    });
}

} // namespace kekkai
