#include "built_in.h"
#include "menus.h"
#include "panels/pack_panel.h"
#include "retranslate.h"
#include "settings.h"

namespace kekkai {

namespace {

void listRecent(QMenu* menu, FileDesk& desk) {
    menu->clear();
    for (const QString& path : settings::recentFiles.get())
        menu->addAction(plainMenuText(QDir::toNativeSeparators(path)), [&desk, path] { desk.open(path); });
    if (menu->isEmpty())
        menu->addAction(Tr::tr("None"))->setEnabled(false);
}

void listBuiltIn(QMenu* menu, FileDesk& desk) {
    menu->clear();
    qDeleteAll(menu->findChildren<QMenu*>());
    menu->addAction(shown(sampleLevel().header.name), [&desk] { desk.openUntitled(sampleLevel()); });
    for (const Game& game : builtInGames()) {
        QMenu* levels = menu->addMenu(shown(game.pack->name));
        for (const Pack::Entry& entry : game.pack->levels)
            levels->addAction(shown(entry.level->header.name), [&desk, entry] { desk.openUntitled(*entry.level); });
    }
}

} // namespace

void fillFileMenu(const CommandMenu& menu, MainWindow& window) {
    FileDesk& desk = window.desk();
    Workspace& workspace = window.workspace();
    menu.add(
        Tr::later("New Field Level"), "Ctrl+N", [&] { desk.openUntitled(Level::blank(Mode::Field)); }, Icon::New);
    menu.add(Tr::later("New Enclose Level"), "Ctrl+Shift+N", [&] { desk.openUntitled(Level::blank(Mode::Enclose)); });
    menu.add(Tr::later("New Pack…"), {}, [&] { window.packPanel().createPack(); });
    menu.separate();
    menu.add(
        Tr::later("Open…"), "Ctrl+O", [&] { desk.askToOpen(); }, Icon::Open);
    QMenu* recent = menu.submenu(Tr::later("Open Recent")).menu();
    QObject::connect(recent, &QMenu::aboutToShow, recent, [recent, &desk] { listRecent(recent, desk); });
    QMenu* builtIn = menu.submenu(Tr::later("Open a Built-in Level")).menu();
    QObject::connect(builtIn, &QMenu::aboutToShow, builtIn, [builtIn, &desk] { listBuiltIn(builtIn, desk); });
    menu.add(Tr::later("Import a Tiled Map…"), {}, [&] { desk.askToOpen(); });
    menu.separate();
    menu.add(
        Tr::later("Save"), "Ctrl+S", [&] { desk.save(workspace.current()); }, Icon::Save);
    menu.add(Tr::later("Save As…"), "Ctrl+Shift+S", [&] { desk.saveAs(workspace.current()); });
    const CommandMenu exports = menu.submenu(Tr::later("Export"));
    const auto addExport = [&](Phrase kind, const char* suffix) {
        exports.add(kind, {}, [&desk, kind, suffix] {
            desk.exportAs(suffix, QStringLiteral("%1 (*.%2)").arg(kind.text().remove(u'…'), suffix));
        });
    };
    addExport(Tr::later("Tiled Map, XML…"), "tmx");
    addExport(Tr::later("Tiled Map, JSON…"), "tmj");
    addExport(Tr::later("SVG Drawing…"), "svg");
    addExport(Tr::later("PNG Picture…"), "png");
    menu.separate();
    menu.add(Tr::later("Close the Level"), "Ctrl+W", [&] { desk.close(workspace.current()); });
    menu.add(Tr::later("Quit"), "Ctrl+Q", [&] { window.close(); });
}

} // namespace kekkai
