#pragma once

#include "playtest.h"

#include <QMainWindow>
#include <QSplitter>

namespace kekkai {

/// Shares the middle of the window between the canvas and the playtest, whichever way shows the game larger.
class PlaySplitter : public QSplitter {
public:
    PlaySplitter(QMainWindow& window, Workspace& workspace, QWidget& editor, Playtest& playtest);

    bool fillsWindow() const { return m_layoutBefore.has_value(); }
    /// Hides all else until it is called again, or the playtest stops.
    void setFillsWindow(bool fills);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void share();

    QMainWindow& m_window;
    Workspace& m_workspace;
    Playtest& m_playtest;
    std::optional<QByteArray> m_layoutBefore;
    bool m_isShared = false;
    bool m_isDragged = false; ///< The designer's own split stands.
};

} // namespace kekkai
