#pragma once

#include "action.h"
#include "workspace.h"

#include <QMenuBar>

namespace kekkai {

/// Makes the table's rows into Qt's actions, and keeps them in step with the editor and the language.
class ActionTable : public QObject {
public:
    struct Entry {
        const Action* row = nullptr;
        const Action* menu = nullptr;   ///< The one in the menu bar that it is under.
        const Action* parent = nullptr; ///< That, or the submenu that it is in.
        QAction* action = nullptr;
    };

    ActionTable(std::vector<Action> menus, Workspace& workspace, QMenuBar& bar);

    /// All but the separators, in the order of the menus.
    const std::vector<Entry>& entries() const { return m_entries; }
    /// Adds the actions that are offered there, with a separator between those of different menus.
    void fill(QWidget& bar, Placements placements) const;
    /// With those that are enabled now.
    void fillCanvasMenu(QMenu& menu) const;
    /// Its label, after that of any submenu.
    static QString pathOf(const Entry& entry);
    /// Remembers these keys for it, and takes them from any other action, which it then gives.
    const Entry* rebind(const Entry& entry, const QList<QKeySequence>& keys);
    void resetKeys();
    /// Call when anything that enables or checks an action may have changed.
    void update();

private:
    QAction* make(const Action& row, const Action& above, const Action& menu, QWidget& parent);
    void showLabels();
    void loadKeys();
    void trigger(const Action& row);
    void offer(QMenu& menu, const std::vector<Action>& rows) const;
    bool eventFilter(QObject* receiver, QEvent* event) override;

    std::vector<Action> m_menus;
    Workspace& m_workspace;
    QWidget& m_window;
    std::vector<Entry> m_entries;
};

} // namespace kekkai
