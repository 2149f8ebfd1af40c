#pragma once

#include "built_in.h"
#include "ranking/ranking.h"

#include <QLabel>
#include <QTreeWidget>

namespace kekkai {

class RankingScreen : public QWidget {
    Q_OBJECT

public:
    RankingScreen();
    /// Marks the run that is kept in `file`, if there is one.
    void present(const Game& game, const QString& file);

    /// A line under the title, asked for again when the language changes.
    void setNotice(std::function<QString()> notice);

Q_SIGNALS:
    void watchRequested(const kekkai::RankedRun& run);
    void closed();

private:
    void fill();

    QLabel* m_note;
    QTreeWidget* m_list = new QTreeWidget;
    QWidget* m_watch = nullptr;
    Text m_packName;
    Ranking::Table m_table;
    QString m_marked;
    std::function<QString()> m_notice;
};

} // namespace kekkai
