#pragma once

#include "workspace.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

namespace kekkai {

/// The first selected figure as play will show it: facing each way, and if its sheet has frames, walking.
class FigurePreview : public QWidget {
public:
    explicit FigurePreview(Workspace& workspace);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Workspace& m_workspace;
    QElapsedTimer m_clock;
    QTimer m_nextFrame; ///< Each paint starts it, so it rests while the preview is out of sight.
};

} // namespace kekkai
