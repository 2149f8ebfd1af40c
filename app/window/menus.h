#pragma once

#include "commands_menu.h"
#include "main_window.h"

namespace kekkai {

void makeMenus(MainWindow& window);

// One menu each.
void fillFileMenu(const CommandMenu& menu, MainWindow& window);
void fillEditMenu(const CommandMenu& menu, MainWindow& window);
void fillArrangeMenu(const CommandMenu& menu, MainWindow& window);
void fillViewMenu(const CommandMenu& menu, MainWindow& window);
void fillPlayMenu(const CommandMenu& menu, MainWindow& window);
void fillHelpMenu(const CommandMenu& menu, MainWindow& window);

} // namespace kekkai
