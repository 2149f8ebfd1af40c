#include "action.h"
#include "built_in.h"
#include "pack/pack_export.h"
#include "retranslate.h"
#include "settings.h"
#include "web/web_page.h"
#include "window/main_window.h"

namespace kekkai {

namespace {

void listRecent(QMenu& menu, DocumentManager& manager) {
    for (const QString& path : settings::recentFiles.get())
        menu.addAction(plainMenuText(QDir::toNativeSeparators(path)), [&manager, path] { manager.open(path); });
    if (menu.isEmpty())
        menu.addAction(Tr::tr("None"))->setEnabled(false);
}

void listBuiltIn(QMenu& menu, DocumentManager& manager) {
    menu.addAction(shown(sampleLevel().header.name), [&manager] { manager.openUntitled(sampleLevel()); });
    for (const Game& game : builtInGames()) {
        QMenu* levels = menu.addMenu(shown(game.pack->name));
        for (const Pack::Entry& entry : game.pack->levels)
            levels->addAction(shown(entry.level->header.name),
                              [&manager, entry] { manager.openUntitled(*entry.level); });
    }
}

Action exportAs(DocumentManager& manager, Phrase kind, const char* suffix) {
    return {.id = QByteArray("file.export.") + suffix, .label = kind, .run = [&manager, kind, suffix] {
                manager.exportAs(suffix, QStringLiteral("%1 (*.%2)").arg(kind.text().remove(u'…'), suffix));
            }};
}

} // namespace

Action needingWebPage(MainWindow& window, Action action) {
    const std::optional<Phrase> cause = whyNoWebPage();
    action.enabled = [cause] { return !cause; };
    action.detail = [&window, cause] { return cause ? cause->text() : plainMenuText(titleOfGame(window.workspace())); };
    return action;
}

Action fileMenu(MainWindow& window) {
    DocumentManager& manager = window.manager();
    Workspace& workspace = window.workspace();
    return {
        .id = "file",
        .label = Tr::later("&File"),
        .rows = {{.id = "file.newField",
                  .label = Tr::later("New Field Level"),
                  .keys = "Ctrl+N",
                  .icon = icon(Icon::New),
                  .placements = Placement::ToolBar,
                  .run = [&] { manager.openUntitled(Level::fresh(Mode::Field)); }},
                 {.id = "file.newEnclose",
                  .label = Tr::later("New Enclose Level"),
                  .keys = "Ctrl+Shift+N",
                  .run = [&] { manager.openUntitled(Level::fresh(Mode::Enclose)); }},
                 {.id = "file.newPack", .label = Tr::later("New Pack…"), .run = [&] { manager.createPack(); }},
                 {},
                 {.id = "file.open",
                  .label = Tr::later("Open…"),
                  .keys = "Ctrl+O",
                  .icon = icon(Icon::Open),
                  .placements = Placement::ToolBar,
                  .run = [&] { manager.askToOpen(); }},
                 {.id = "file.recent",
                  .label = Tr::later("Open Recent"),
                  .list = [&](QMenu& menu) { listRecent(menu, manager); }},
                 {.id = "file.builtIn",
                  .label = Tr::later("Open a Built-in Level"),
                  .list = [&](QMenu& menu) { listBuiltIn(menu, manager); }},
                 {.id = "file.import", .label = Tr::later("Import a Tiled Map…"), .run = [&] { manager.askToOpen(); }},
                 {.id = "file.reimport",
                  .label = Tr::later("Reimport the Map…"),
                  .keys = "Ctrl+Shift+I",
                  .enabled = [&] { return !workspace.current().level().header.tiled.path.isEmpty(); },
                  .run = [&] { manager.reimport(); }},
                 {},
                 {.id = "file.save",
                  .label = Tr::later("Save"),
                  .keys = "Ctrl+S",
                  .icon = icon(Icon::Save),
                  .placements = Placement::ToolBar,
                  .run = [&] { manager.saveCurrent(); }},
                 {.id = "file.saveAs",
                  .label = Tr::later("Save As…"),
                  .keys = "Ctrl+Shift+S",
                  .run = [&] { manager.saveAs(workspace.current()); }},
                 {.id = "file.export",
                  .label = Tr::later("Export"),
                  .rows = {needingWebPage(window, {.id = "file.export.html",
                                                   .label = Tr::later("Web Page…"),
                                                   .keys = "Ctrl+Shift+E",
                                                   .run =
                                                       [&] {
                                                           exportWebPage(&window, workspace,
                                                                         manager.pathBeside(QStringLiteral("html")));
                                                       }}),
                           {.id = "file.export.game",
                            .label = Tr::later("The Pack as One File…"),
                            .enabled = [&] { return workspace.pack() != nullptr; },
                            .run = [&] { exportOpenPack(&window, workspace, PackForms::FileOnly); }},
                           {},
                           exportAs(manager, Tr::later("Tiled Map, XML…"), "tmx"),
                           exportAs(manager, Tr::later("Tiled Map, JSON…"), "tmj"),
                           exportAs(manager, Tr::later("SVG Drawing…"), "svg"),
                           exportAs(manager, Tr::later("PNG Picture…"), "png")}},
                 {},
                 {.id = "file.close",
                  .label = Tr::later("Close the Level"),
                  .keys = "Ctrl+W",
                  .run = [&] { manager.close(workspace.current()); }},
                 {.id = "file.quit", .label = Tr::later("Quit"), .keys = "Ctrl+Q", .run = [&] { window.close(); }}}};
}

} // namespace kekkai
