#include "ranking_screen.h"

#include "hud.h"
#include "menu_parts.h"
#include "retranslate.h"

#include <QBoxLayout>
#include <QHeaderView>

namespace kekkai {

namespace {

QString stagesOf(const RankedRun& run) {
    if (run.firstStage() == 1)
        return run.completed ? Tr::tr("All clear") : QString::number(run.stage);
    return run.completed ? Tr::tr("%1 → end").arg(run.firstStage())
                         : QStringLiteral("%1 → %2").arg(run.firstStage()).arg(run.stage);
}

} // namespace

RankingScreen::RankingScreen() : m_note(plainLabel()) {
    m_note->setAlignment(Qt::AlignCenter);
    m_list->setObjectName(QStringLiteral("ranking"));
    m_list->setColumnCount(6);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    // Qt pads only a cell that has a border or a background of the sheet's.
    m_list->setStyleSheet(QStringLiteral(
        "QTreeView::item { padding: 5px 10px; border: none; } QHeaderView::section { padding: 6px 12px; }"));
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    const auto watch = [this] {
        if (const int row = m_list->currentIndex().row(); row >= 0)
            Q_EMIT watchRequested(m_table.runs[row]);
    };
    connect(m_list, &QTreeWidget::activated, this, watch);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_watch = menuButton(Tr::later("Watch the Replay"), watch));
    buttons->addWidget(menuButton(Tr::later("Back"), [this] { Q_EMIT closed(); }));
    auto* column = new QVBoxLayout;
    column->setSpacing(12);
    column->addWidget(heading(Tr::later("Ranking")));
    column->addWidget(m_note);
    column->addWidget(m_list, 1);
    column->addLayout(buttons);
    centreIn(this, column, 820);
    setFocusProxy(m_list);
    onLanguage(this, [this] { fill(); });
}

void RankingScreen::present(const Game& game, const QString& file) {
    m_packName = game.pack->name;
    m_table = Ranking(game.key).read();
    m_marked = file;
    fill();
}

void RankingScreen::setNotice(std::function<QString()> notice) {
    m_notice = std::move(notice);
    fill();
}

void RankingScreen::fill() {
    m_list->setAccessibleName(Tr::tr("Ranking"));
    m_list->setHeaderLabels(
        {Tr::tr("Rank"), Tr::tr("Name"), Tr::tr("Score"), Tr::tr("Stage"), Tr::tr("Time"), Tr::tr("Date")});
    m_list->clear();
    for (const RankedRun& run : m_table.runs) {
        auto* item = new QTreeWidgetItem(m_list, {QString::number(m_list->topLevelItemCount() + 1),
                                                  run.name.simplified(), QString::number(run.score), stagesOf(run),
                                                  QString::fromStdString(timeText(run.ticks)),
                                                  run.date.toLocalTime().toString(QStringLiteral("yyyy-MM-dd HH:mm"))});
        for (const int column : {0, 2, 3, 4})
            for (QTreeWidgetItem* row : {item, m_list->headerItem()})
                row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        if (run.file == m_marked || !m_list->currentItem())
            m_list->setCurrentItem(item);
    }
    m_watch->setEnabled(!m_table.runs.empty());
    QStringList notes = QStringList{shown(m_packName).simplified().left(100)} + m_table.warnings.mid(0, 3);
    if (m_table.runs.empty())
        notes << Tr::tr("No one has finished a game yet.");
    if (m_notice)
        notes << m_notice();
    m_note->setText(notes.join(u'\n'));
}

} // namespace kekkai
