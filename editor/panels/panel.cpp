#include "panel.h"

#include "retranslate.h"

namespace kekkai {

Panel::Panel(Workspace& workspace, int delayMilliseconds) : m_workspace(workspace) {
    m_soon.setSingleShot(true);
    m_soon.setInterval(delayMilliseconds);
    connect(&m_soon, &QTimer::timeout, this, &Panel::catchUp);
    onLanguage(this, [this] { invalidate(); });
}

void Panel::invalidate() {
    m_stale = true;
    // A dock behind another tab counts as visible, but has no visible region.
    if (!m_soon.isActive() && !visibleRegion().isEmpty())
        m_soon.start();
}

void Panel::catchUp() {
    if (std::exchange(m_stale, false))
        refresh();
}

void Panel::refreshOn(std::initializer_list<void (Workspace::*)()> causes) {
    for (const auto cause : causes)
        connect(&m_workspace, cause, this, &Panel::invalidate);
}

void Panel::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    m_soon.start();
}

QVBoxLayout* columnIn(QWidget* widget) {
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins(6, 6, 6, 4);
    column->setSpacing(4);
    return column;
}

} // namespace kekkai
