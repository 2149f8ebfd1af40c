#pragma once

#include "icons.h"
#include "workspace.h"

#include <QMenu>

namespace kekkai {

/// Fills one menu. Each action follows the language, and has its English text as its object name.
class CommandMenu {
public:
    CommandMenu(QMenu* menu, Phrase title, Workspace& workspace);

    QMenu* menu() const { return m_menu; }
    CommandMenu submenu(Phrase title) const;
    void separate() const { m_menu->addSeparator(); }

    /// `keys` are parted by "; ". The workspace is settled before `run`.
    QAction* add(Phrase text, const QString& keys, const std::function<void()>& run,
                 std::optional<Icon> picture = {}) const;
    /// For a command that leaves a drag or a typed value as it is.
    QAction* addUnsettling(Phrase text, const QString& keys, const std::function<void()>& run,
                           std::optional<Icon> picture = {}) const;
    QAction* addToggle(Phrase text, const QString& keys, bool on, const std::function<void(bool)>& run,
                       std::optional<Icon> picture = {}) const;
    /// It is enabled while at least `least` actors are selected.
    QAction* addForSelection(Phrase text, const QString& keys, const std::function<void(Document&)>& run,
                             size_t least = 1) const;

private:
    QMenu* m_menu;
    Workspace& m_workspace;
};

/// Gives an action its text, and a tool tip that names its key, in whichever language is shown.
void label(QAction* action, Phrase text);

} // namespace kekkai
