#pragma once

namespace kekkai {

class MainWindow;

/// Finds any action, level or actor by what is typed in either language, and then runs it or goes to it.
void askForCommand(MainWindow& window);

} // namespace kekkai
