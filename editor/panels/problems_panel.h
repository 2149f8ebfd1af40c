#pragma once

#include "list_view.h"
#include "live_analysis.h"
#include "panel.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace kekkai {

/// What the check and the solver have found, with a cure for each problem that has a plain one.
class ProblemsPanel : public Panel {
    Q_OBJECT

public:
    ProblemsPanel(Workspace& workspace, LiveAnalysis& analysis);

Q_SIGNALS:
    void revealRequested(kekkai::Vec2 point);
    void watchRequested(const kekkai::Replay& replay);

private:
    enum Column { Message, Cure };

    void refresh() override;
    const Problem* problemAt(int row) const;
    QVariant cell(int row, int column, int role) const;
    void goTo(int row);
    void cure(int row);
    void showMenu(QPoint position);
    void markIntended(int row);

    LiveAnalysis& m_analysis;
    QLabel* m_outlook;
    ListView* m_list;
    QProgressBar* m_progress;
    QPushButton* m_solve;
    QPushButton* m_watch;
    QPushButton* m_intended;
    QTimer m_progressTimer;
};

} // namespace kekkai
