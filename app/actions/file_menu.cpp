#include "action.h"
#include "built_in.h"
#include "panels/pack_panel.h"
#include "retranslate.h"
#include "settings.h"
#include "window/main_window.h"

namespace kekkai {

namespace {

void listRecent(QMenu& menu, FileDesk& desk) {
    for (const QString& path : settings::recentFiles.get())
        menu.addAction(plainMenuText(QDir::toNativeSeparators(path)), [&desk, path] { desk.open(path); });
    if (menu.isEmpty())
        menu.addAction(Tr::tr("None"))->setEnabled(false);
}

void listBuiltIn(QMenu& menu, FileDesk& desk) {
    menu.addAction(shown(sampleLevel().header.name), [&desk] { desk.openUntitled(sampleLevel()); });
    for (const Game& game : builtInGames()) {
        QMenu* levels = menu.addMenu(shown(game.pack->name));
        for (const Pack::Entry& entry : game.pack->levels)
            levels->addAction(shown(entry.level->header.name), [&desk, entry] { desk.openUntitled(*entry.level); });
    }
}

Action exportAs(FileDesk& desk, Phrase kind, const char* suffix) {
    return {.id = QByteArray("file.export.") + suffix, .label = kind, .run = [&desk, kind, suffix] {
                desk.exportAs(suffix, QStringLiteral("%1 (*.%2)").arg(kind.text().remove(u'…'), suffix));
            }};
}

} // namespace

Action fileMenu(MainWindow& window) {
    FileDesk& desk = window.desk();
    Workspace& workspace = window.workspace();
    return {
        .id = "file",
        .label = Tr::later("&File"),
        .rows = {
            {.id = "file.newField",
             .label = Tr::later("New Field Level"),
             .keys = "Ctrl+N",
             .icon = icon(Icon::New),
             .places = Place::ToolBar,
             .run = [&] { desk.openUntitled(Level::blank(Mode::Field)); }},
            {.id = "file.newEnclose",
             .label = Tr::later("New Enclose Level"),
             .keys = "Ctrl+Shift+N",
             .run = [&] { desk.openUntitled(Level::blank(Mode::Enclose)); }},
            {.id = "file.newPack", .label = Tr::later("New Pack…"), .run = [&] { window.packPanel().createPack(); }},
            {},
            {.id = "file.open",
             .label = Tr::later("Open…"),
             .keys = "Ctrl+O",
             .icon = icon(Icon::Open),
             .places = Place::ToolBar,
             .run = [&] { desk.askToOpen(); }},
            {.id = "file.recent",
             .label = Tr::later("Open Recent"),
             .list = [&](QMenu& menu) { listRecent(menu, desk); }},
            {.id = "file.builtIn",
             .label = Tr::later("Open a Built-in Level"),
             .list = [&](QMenu& menu) { listBuiltIn(menu, desk); }},
            {.id = "file.import", .label = Tr::later("Import a Tiled Map…"), .run = [&] { desk.askToOpen(); }},
            {},
            {.id = "file.save",
             .label = Tr::later("Save"),
             .keys = "Ctrl+S",
             .icon = icon(Icon::Save),
             .places = Place::ToolBar,
             .run = [&] { desk.save(workspace.current()); }},
            {.id = "file.saveAs",
             .label = Tr::later("Save As…"),
             .keys = "Ctrl+Shift+S",
             .run = [&] { desk.saveAs(workspace.current()); }},
            {.id = "file.export",
             .label = Tr::later("Export"),
             .rows = {exportAs(desk, Tr::later("Tiled Map, XML…"), "tmx"),
                      exportAs(desk, Tr::later("Tiled Map, JSON…"), "tmj"),
                      exportAs(desk, Tr::later("SVG Drawing…"), "svg"),
                      exportAs(desk, Tr::later("PNG Picture…"), "png")}},
            {},
            {.id = "file.close",
             .label = Tr::later("Close the Level"),
             .keys = "Ctrl+W",
             .run = [&] { desk.close(workspace.current()); }},
            {.id = "file.quit", .label = Tr::later("Quit"), .keys = "Ctrl+Q", .run = [&] { window.close(); }}}};
}

} // namespace kekkai
