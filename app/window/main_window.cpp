#include "main_window.h"

#include "built_in.h"
#include "level_tabs.h"
#include "menus.h"
#include "retranslate.h"
#include "settings.h"
#include "status_line.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QMimeData>
#include <QScreen>
#include <QSplitter>

namespace kekkai {

namespace {

QStringList filesIn(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            files << url.toLocalFile();
    return files;
}

} // namespace

MainWindow::MainWindow() {
    makeCentre();
    makeDocks();
    makeMenus(*this);
    makeToolBars();
    setStatusBar(new StatusLine(m_workspace, *m_canvas, *m_playtest));
    setAcceptDrops(true);
    const auto showTitle = [this] {
        setWindowTitle(
            m_workspace.current().title().simplified().replace(QStringLiteral("[*]"), QStringLiteral("[*][*]")) +
            QStringLiteral("[*] – Kekkai"));
        setWindowModified(m_workspace.current().isModified());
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
    resetLayout();
    restoreState(settings::docks.get());
}

/// The widgets that use the members go before them. The layout deletes its own, such as the docks' tab bars.
MainWindow::~MainWindow() {
    m_workspace.typing.discard();
    for (QObject* source : std::initializer_list<QObject*>{&m_workspace, &m_analyst, m_canvas, m_playtest})
        source->blockSignals(true);
    delete statusBar();
    qDeleteAll(m_docks);
    delete centralWidget();
}

void MainWindow::makeCentre() {
    auto* editorPane = new QWidget;
    auto* column = new QVBoxLayout(editorPane);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new LevelTabs(m_workspace, m_desk));
    column->addWidget(m_canvas, 1);
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(editorPane);
    splitter->addWidget(m_playtest);
    splitter->setSizes({1000, 1000});
    m_playtest->hide();
    setCentralWidget(splitter);

    const auto showPlayer = [this] {
        m_canvas->setLivePlayer(m_playtest->isActive() ? std::optional(m_playtest->timeline().world().player)
                                                       : std::nullopt);
    };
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
            m_analyst.setLastRun(run);
    });
    connect(m_canvas, &Canvas::escaped, this,
            [this] { m_playtest->isActive() ? m_playtest->stop() : m_workspace.current().select({}); });
}

void MainWindow::begin(const QStringList& files) {
    QStringList wanted = files.empty() ? settings::openFiles.get() : files;
    if (files.empty())
        wanted.removeIf([](const QString& file) { return !QFileInfo::exists(file); });
    if (wanted.empty())
        m_desk.openUntitled(sampleLevel()).isPlaceholder = true;
    // A file that brings the program down is not tried again at the next start.
    if (files.empty() && !wanted.empty())
        settings::openFiles.set({});
    show();
    m_canvas->setFocus();
    for (const QString& file : std::as_const(wanted))
        m_desk.open(file);
    m_recovery.offerLeftovers(this, [this](Level level) -> Document& { return m_desk.openUntitled(std::move(level)); });
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_playtest->stop();
    event->setAccepted(m_desk.mayQuit());
    if (!event->isAccepted())
        return;
    settings::geometry.set(saveGeometry());
    settings::docks.set(saveState());
    QStringList open{m_workspace.pack ? m_workspace.pack->file.path : QString()};
    for (const auto& document : m_workspace.documents())
        open << document->file.path;
    // The current level is named again, which brings its tab forward.
    (open << m_workspace.current().file.path).removeAll(QString());
    settings::openFiles.set(open);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!filesIn(*event->mimeData()).empty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    for (const QString& file : filesIn(*event->mimeData()))
        m_desk.open(file);
}

} // namespace kekkai
