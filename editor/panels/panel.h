#pragma once

#include "icon_button.h"
#include "workspace.h"

#include <QBoxLayout>
#include <QTimer>
#include <QWidget>

namespace kekkai {

/// The content of a dock. It refreshes once after a burst of changes, and not at all while it is hidden.
class Panel : public QWidget {
public:
    explicit Panel(Workspace& workspace, int delayMilliseconds = 0);

    /// Refreshes now if it is due to. Call it before acting on what is shown, and when its dock comes forward.
    void catchUp();

protected:
    virtual void refresh() = 0;
    void invalidate();

    void refreshOn(std::initializer_list<void (Workspace::*)()> causes);
    LevelDocument& document() const { return m_workspace.current(); }
    void showEvent(QShowEvent* event) override;

    Workspace& m_workspace;

private:
    QTimer m_soon;
    bool m_stale = true;
};

/// A layout with a panel's narrow margins.
QVBoxLayout* columnIn(QWidget* widget);

} // namespace kekkai
