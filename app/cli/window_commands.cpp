#include "commands.h"
#include "files.h"
#include "map_options.h"
#include "player_window.h"
#include "window/main_window.h"

#include <QApplication>

namespace kekkai {

ExitStatus runEditor(const Arguments& arguments) {
    MainWindow window;
    window.begin(arguments.files);
    QApplication::exec();
    return ExitStatus::Fine;
}

ExitStatus runGame(const Arguments& arguments) {
    std::vector<Game> games;
    if (arguments.files.empty()) {
        games = builtInGames();
    } else {
        Loaded<Pack> loaded = asPack(loadFor(arguments, arguments.files[0]), arguments.files[0]);
        warn(loaded.warnings);
        games.push_back(Game::of(std::move(loaded.content), arguments.files[0]));
    }

    PlayerWindow window(std::move(games));
    window.show();
    QApplication::exec();
    return ExitStatus::Fine;
}

} // namespace kekkai
