#pragma once

#include "icons.h"
#include "text.h"

#include <QMenu>

#include <functional>

namespace kekkai {

/// Where an action is offered besides its menu.
enum class Placement { ToolBar = 1, ToolBarWithText = 2, Palette = 4, PlaytestBar = 8, CanvasMenu = 16 };
Q_DECLARE_FLAGS(Placements, Placement)
Q_DECLARE_OPERATORS_FOR_FLAGS(Placements)

/// One row of the table from which the menus, the tool bars, the canvas's menu and the list of keys are built.
/// A row with no id is a separator, and one with `rows` or `list` is a menu.
struct Action {
    using Test = std::function<bool()>;

    QByteArray id = {}; ///< It never changes, whatever the label becomes.
    Phrase label = {};
    QString keys = {}; ///< Parted by "; ".
    QIcon icon = {};
    Placements placements = {};
    Test enabled = {};
    Test checked = {};
    std::function<void()> run = {};
    /// Said when it has left the level as it was, and given no reason of its own.
    std::optional<Phrase> whyIdle = {};
    /// Follows the label in a menu, as in "Undo (Move)".
    std::function<QString()> detail = {};
    /// Whether a drag, or what is being typed, goes on. Any other action finishes them first.
    bool keepsInput = false;
    std::vector<Action> rows = {};
    /// Fills the menu each time that it opens.
    std::function<void(QMenu&)> list = {};
};

class MainWindow;

/// For one that makes a web page. It names the game, or says why this build has no such export.
Action needingWebPage(MainWindow& window, Action action);

// The table, a menu at a time.
Action fileMenu(MainWindow& window);
Action editMenu(MainWindow& window);
Action arrangeMenu(MainWindow& window);
Action toolsMenu(MainWindow& window);
Action viewMenu(MainWindow& window);
Action playMenu(MainWindow& window);
Action languageMenu();
Action helpMenu(MainWindow& window);

} // namespace kekkai
