#pragma once

#include "text.h"

#include <QDockWidget>

#include <array>

namespace kekkai {

enum class Dock { Inspector, Actors, History, Pack, Problems, Layers, Map, Flags, Shelf, PackMap };
constexpr int dockCount = static_cast<int>(Dock::PackMap) + 1;

Phrase titleOf(Dock dock);
/// As in stored layouts, so it never changes.
QByteArray nameOf(Dock dock);

/// The window's panels, and where they stand.
class Docks {
public:
    explicit Docks(QMainWindow& window) : m_window(window) {}
    Docks(const Docks&) = delete;
    Docks& operator=(const Docks&) = delete;
    ~Docks() { qDeleteAll(m_docks); }

    void add(Dock which, QWidget* content);
    /// Marks its title with a star.
    void setModified(Dock dock, bool modified);
    /// With none, their panel takes no more room than its verdict needs.
    void setHasProblems(bool any);
    void resetLayout();
    void raise(Dock dock);
    /// Raises it, and gives the keyboard to its first control.
    void focus(Dock dock);

private:
    QDockWidget* at(Dock dock) const { return m_docks[static_cast<int>(dock)]; }

    void showTitle(Dock dock);
    void fitProblems();

    QMainWindow& m_window;
    bool m_hasProblems = true;
    std::optional<int> m_roomyHeight; ///< To go back to, while the problems' panel is small.
    std::array<bool, dockCount> m_modified{};
    std::array<QDockWidget*, dockCount> m_docks{};
};

} // namespace kekkai
