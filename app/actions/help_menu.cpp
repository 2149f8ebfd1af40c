#include "action.h"
#include "dialogs.h"
#include "window/command_palette.h"
#include "window/keys_dialog.h"
#include "window/main_window.h"
#include "window/manual.h"

#include <QApplication>

namespace kekkai {

Action helpMenu(MainWindow& window) {
    const auto about = [&] {
        tell(&window, QStringLiteral("Kekkai ") + QApplication::applicationVersion(),
             Tr::tr("Draw a level, play it at once, and prove that it can be cleared."), QMessageBox::NoIcon);
    };
    return {.id = "help",
            .label = Tr::later("&Help"),
            .rows = {{.id = "help.find",
                      .label = Tr::later("Find Anything…"),
                      .keys = "Ctrl+K; Ctrl+Shift+P",
                      .run = [&] { askForCommand(window); }},
                     {.id = "help.keys",
                      .label = Tr::later("Keys"),
                      .keys = "F1",
                      .run = [&] { showKeys(&window, window.actionTable()); }},
                     {},
                     {.id = "help.welcome", .label = Tr::later("Welcome"), .run = [&] { window.welcome(); }},
                     {.id = "help.tutorial",
                      .label = Tr::later("Tutorial"),
                      .run = [&] { showManual(window, QStringLiteral("docs/tutorial")); }},
                     {.id = "help.manual",
                      .label = Tr::later("Manual"),
                      .run = [&] { showManual(window, QStringLiteral("README")); }},
                     {.id = "help.about", .label = Tr::later("About Kekkai"), .run = about}}};
}

} // namespace kekkai
