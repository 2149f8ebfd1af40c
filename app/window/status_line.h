#pragma once

#include "canvas.h"
#include "playtest/playtest.h"

#include <QStatusBar>

namespace kekkai {

/// Says what the mouse and the keys do now, and where the pointer is. A message takes the hint's place for a while.
class StatusLine : public QStatusBar {
public:
    StatusLine(Workspace& workspace, Canvas& canvas, Playtest& playtest);

private:
    void follow();
    /// For a while. The sign and the colour tell a refusal from news.
    void say(const QString& text, const QIcon& sign, const QColor& color);

    Canvas& m_canvas;
    Playtest& m_playtest;
    QLabel* m_sign = new QLabel;
    QLabel* m_hint;
    QLabel* m_place;
    QTimer m_messageTimer;
};

} // namespace kekkai
