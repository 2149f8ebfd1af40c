#include "problems_panel.h"

#include "retranslate.h"

#include <QHeaderView>
#include <QMenu>

namespace kekkai {

namespace {

bool canShow(const Problem& problem) {
    return (problem.code == Code::Trap || problem.code == Code::Softlock) && !problem.remarks.empty();
}

} // namespace

ProblemsPanel::ProblemsPanel(Workspace& workspace, LiveAnalysis& analysis)
    : Panel(workspace), m_analysis(analysis), m_outlook(plainLabel()),
      m_list(new ListView(2, [this](int row, int column, int role) { return cell(row, column, role); })),
      m_progress(new QProgressBar), m_solve(new QPushButton), m_watch(labelled<QPushButton>(Tr::later("Watch"))),
      m_intended(labelled<QPushButton>(Tr::later("As Intended"))) {
    m_outlook->setObjectName(QStringLiteral("outlook"));
    m_list->setObjectName(QStringLiteral("problems"));
    m_list->setWordWrap(true);
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_list->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().lineSpacing() + 8);
    m_list->setColumnWidth(Cure, 52);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(4);
    m_solve->setObjectName(QStringLiteral("solve"));
    onLanguage(this, [this] {
        m_list->setAccessibleName(Tr::tr("Problems"));
        m_progress->setAccessibleName(Tr::tr("Progress"));
        m_intended->setToolTip(Tr::tr("Mark this warning as intended, so that it stays quiet"));
    });
    QVBoxLayout* column = columnIn(this);
    column->addWidget(m_outlook);
    column->addWidget(m_progress);
    column->addWidget(m_list, 1);
    m_list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    for (QPushButton* button : {m_solve, m_watch, m_intended})
        row->addWidget(button);

    m_progressTimer.setInterval(100);
    connect(&m_progressTimer, &QTimer::timeout, this, [this] { m_progress->setValue(m_analysis.percent()); });
    connect(&analysis, &LiveAnalysis::changed, this, &ProblemsPanel::invalidate);
    connect(&analysis, &LiveAnalysis::changed, this, [this] {
        m_analysis.isSolving() || m_analysis.isChecking() ? m_progressTimer.start() : m_progressTimer.stop();
    });
    connect(m_solve, &QPushButton::clicked, this, [this] {
        if (m_analysis.isSolving() || m_analysis.isChecking())
            m_analysis.cancel();
        else if (m_analysis.report())
            m_analysis.solve();
        else
            m_analysis.recheck();
    });
    connect(m_watch, &QPushButton::clicked, this, [this] {
        if (m_analysis.solution())
            Q_EMIT watchRequested(m_analysis.solution()->replay);
    });
    connect(&analysis, &LiveAnalysis::found, this, &ProblemsPanel::watchRequested);
    connect(m_intended, &QPushButton::clicked, this, [this] { markIntended(m_list->currentIndex().row()); });
    connect(m_list, &ListView::clicked, this,
            [this](const QModelIndex& index) { index.column() == Cure ? cure(index.row()) : goTo(index.row()); });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) { goTo(index.row()); });
    connect(m_list, &ListView::customContextMenuRequested, this, &ProblemsPanel::showMenu);
}

const Problem* ProblemsPanel::problemAt(int row) const {
    const auto& report = m_analysis.report();
    return report && row >= 0 && row < std::ssize(report->problems) ? &report->problems[row] : nullptr;
}

QVariant ProblemsPanel::cell(int row, int column, int role) const {
    const Problem* problem = problemAt(row);
    if (!problem || (column == Cure && !problem->cure && !canShow(*problem)))
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return column == Cure ? (problem->cure ? Tr::tr("Fix") : Tr::tr("Show Me")) : problem->message();
    case Qt::ToolTipRole:
        return plainToolTip(column == Cure
                                ? (problem->cure ? problem->cure->label.text() : Tr::tr("Play the way into this"))
                                : problem->message());
    case Qt::DecorationRole:
        return column == Cure ? QVariant() : icon(problem->severity == Severity::Error ? Icon::Error : Icon::Warning);
    case Qt::ForegroundRole:
        return column == Cure ? palette().link() : QVariant();
    default:
        return {};
    }
}

void ProblemsPanel::refresh() {
    const auto& report = m_analysis.report();
    const auto& solution = m_analysis.solution();
    const bool busy = m_analysis.isSolving() || m_analysis.isChecking();
    if (busy)
        m_outlook->setText(m_analysis.isSolving() ? Tr::tr("Searching for a way to clear the level…")
                                                  : Tr::tr("Checking…"));
    else if (solution)
        m_outlook->setText(solution->message());
    else
        m_outlook->setText(report ? report->outlookPhrase().text() : Tr::tr("The check was cancelled."));
    m_list->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_list->setRowCount(report ? static_cast<int>(report->problems.size()) : 0);
    // Rows fit their text, unless there are so many that measuring them would take long.
    constexpr int mostFitted = 200;
    m_list->verticalHeader()->setSectionResizeMode(
        m_list->model()->rowCount() <= mostFitted ? QHeaderView::ResizeToContents : QHeaderView::Fixed);
    m_list->verticalHeader()->doItemsLayout();
    m_progress->setValue(m_analysis.percent());
    m_solve->setText(busy ? Tr::tr("Cancel") : (report ? Tr::tr("Solve") : Tr::tr("Check")));
    m_watch->setEnabled(solution && solution->replay.ticks > 0);
    const Problem* current = problemAt(m_list->currentIndex().row());
    m_intended->setEnabled(current && current->severity == Severity::Warning);
}

void ProblemsPanel::goTo(int row) {
    invalidate();
    if (const Problem* problem = problemAt(row)) {
        Q_EMIT revealRequested(problem->at);
        document().select(problem->actors);
    }
}

void ProblemsPanel::cure(int row) {
    const Problem* problem = problemAt(row);
    if (problem && problem->cure)
        document().commit(problem->cure->label, problem->cure->change(document().level()));
    else if (problem && canShow(*problem))
        m_analysis.solveInto(*problem);
}

void ProblemsPanel::markIntended(int row) {
    if (const Problem* problem = problemAt(row))
        document().commit(Tr::later("Mark as Intended"), problem->markIntended(document().level()));
}

void ProblemsPanel::showMenu(QPoint position) {
    const int row = m_list->currentIndex().row();
    const Problem* problem = problemAt(row);
    if (!problem)
        return;
    QMenu menu;
    if (problem->cure || canShow(*problem))
        menu.addAction(problem->cure ? problem->cure->label.text() : Tr::tr("Show Me"), [=, this] { cure(row); });
    if (problem->severity == Severity::Warning)
        menu.addAction(Tr::tr("Mark as Intended"), [=, this] { markIntended(row); });
    if (!menu.isEmpty())
        menu.exec(m_list->viewport()->mapToGlobal(position));
}

} // namespace kekkai
