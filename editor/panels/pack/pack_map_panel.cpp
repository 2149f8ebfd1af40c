#include "pack_map_panel.h"

#include "decoding.h"
#include "retranslate.h"

#include <QHeaderView>
#include <QMenu>
#include <QScrollArea>
#include <QSplitter>

namespace kekkai {

namespace {

constexpr int delayMilliseconds = 150;
constexpr double solverSeconds = 3;

} // namespace

PackMapPanel::PackMapPanel(Workspace& workspace)
    : Panel(workspace, delayMilliseconds), m_summary(plainLabel()),
      m_list(new ListView(1, [this](int row, int /*column*/, int role) { return cell(row, role); })),
      m_checker(std::make_shared<PackChecker>(faultInFile, solverSeconds)) {
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setWidget(m_map);
    m_summary->setObjectName(QStringLiteral("packSummary"));
    m_summary->setWordWrap(true);
    m_list->setObjectName(QStringLiteral("packProblems"));
    describe(m_list, Tr::later("Problems"));
    m_list->setWordWrap(true);
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_list->verticalHeader()->setDefaultSectionSize(3 * fontMetrics().lineSpacing() + 6);
    auto* side = new QWidget;
    QVBoxLayout* column = columnIn(side);
    column->addWidget(m_summary);
    column->addWidget(m_list, 1);
    auto* splitter = new QSplitter;
    splitter->addWidget(area);
    splitter->addWidget(side);
    splitter->setSizes({3000, 1000});
    columnIn(this)->addWidget(splitter);
    connect(m_list, &ListView::activated, this, [this](const QModelIndex& index) { goTo(index.row()); });
    connect(m_list, &ListView::customContextMenuRequested, this, &PackMapPanel::showMenu);
    connect(&m_checking, &BackgroundJob::failed, &workspace, &Workspace::statusMessage);
    refreshOn({&Workspace::packChanged, &Workspace::documentsChanged, &Workspace::historyChanged});
    // The map must not be dragged on once the pack is another.
    connect(&workspace, &Workspace::packChanged, this, [this] { isVisible() ? catchUp() : void(); });
    onLanguage(this, [this] { showReport(); });
}

void PackMapPanel::refresh() {
    const auto pack = m_workspace.pack() ? m_workspace.shownPack() : std::make_shared<const Pack>();
    if (m_pack && *m_pack == *pack)
        return m_map->update();
    m_map->present(m_pack = pack);
    m_report.reset();
    m_checking.start([checker = m_checker, pack](Progress& progress) { return checker->check(pack, progress); },
                     [this](PackReport report) {
                         m_map->setVerdicts(report.verdicts);
                         m_report = std::move(report);
                         showReport();
                     });
    showReport();
}

void PackMapPanel::showReport() {
    m_list->setRowCount(m_report ? static_cast<int>(m_report->findings.size()) : 0);
    const QString state = m_report ? Tr::tr("Proven: %1 of %2 levels.")
                                         .arg(std::ranges::count(m_report->verdicts, LevelVerdict::Proven))
                                         .arg(m_report->verdicts.size())
                                   : Tr::tr("Checking…");
    m_summary->setText(state + u'\n' +
                       Tr::tr("Drag an arrow to a level or an ending. Drop it on nothing to go by the list."));
}

QVariant PackMapPanel::cell(int row, int role) const {
    if (!m_report || row >= std::ssize(m_report->findings))
        return {};
    const PackReport::Finding& finding = m_report->findings[row];
    if (role == Qt::DecorationRole)
        return icon(finding.problem.severity == Severity::Error ? Icon::Error : Icon::Warning);
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const QString text = finding.textIn(*m_pack);
    return role == Qt::DisplayRole ? text : plainToolTip(text);
}

void PackMapPanel::goTo(int row) {
    const PackReport::Finding finding = m_report.value().findings[row];
    if (!finding.about)
        return;
    Q_EMIT m_map->chosen(*finding.about);
    if (!finding.about->isLevel())
        return;
    Q_EMIT m_map->activated(finding.about->index);
    if (m_workspace.placeInPack() == finding.about->index && !finding.problem.actors.empty())
        Q_EMIT revealRequested(finding.problem.at);
}

void PackMapPanel::showMenu(QPoint position) {
    const int row = m_list->indexAt(position).row();
    if (!m_report || row < 0 || m_report->findings[row].problem.severity == Severity::Error)
        return;
    QMenu menu;
    menu.addAction(Tr::tr("Mark All of This Kind as Intended"), [this, code = m_report->findings[row].problem.code] {
        m_workspace.pack()->edit(Tr::later("Mark as Intended"), [&](Pack& pack) { pack.intended << keyOf(code); });
    });
    menu.exec(m_list->viewport()->mapToGlobal(position));
}

} // namespace kekkai
