#include "menus.h"

#include "language.h"
#include "retranslate.h"

#include <QActionGroup>
#include <QMenuBar>

namespace kekkai {

namespace {

void fillToolsMenu(const CommandMenu& menu, MainWindow& window) {
    Canvas& canvas = window.canvas();
    auto* group = new QActionGroup(menu.menu());
    for (int index = 0; const ToolEntry& entry : canvas.tools()) {
        QAction* action = group->addAction(
            menu.addToggle(entry.label, entry.shortcut, index == canvas.toolIndex(), [&canvas, index](bool) {
                canvas.setTool(index);
                canvas.setFocus();
            }));
        action->setIcon(entry.icon);
        action->setIconVisibleInMenu(true);
        if (index++ == nodeToolIndex)
            menu.separate();
    }
    QObject::connect(&canvas, &Canvas::toolChanged, group,
                     [group, &canvas] { group->actions()[canvas.toolIndex()]->setChecked(true); });
}

void fillLanguageMenu(const CommandMenu& menu, MainWindow& /*window*/) {
    auto* group = new QActionGroup(menu.menu());
    for (const Language language : {Language::English, Language::Japanese}) {
        QAction* action =
            group->addAction(menu.menu()->addAction(ownName(language), [language] { chooseLanguage(language); }));
        action->setObjectName(action->text());
        action->setCheckable(true);
        onLanguage(action, [=] { action->setChecked(shownLanguage() == language); });
    }
}

void showCanvasMenu(MainWindow& window, QPoint position) {
    QMenu menu;
    const auto offer = [&](std::initializer_list<const char*> names) {
        menu.addSeparator();
        for (const char* name : names) {
            if (auto* submenu = window.findChild<QMenu*>(name))
                menu.addMenu(submenu);
            else if (auto* action = window.findChild<QAction*>(name); action->isEnabled())
                menu.addAction(action);
        }
    };
    offer({"Cut", "Copy", "Paste", "Duplicate", "Repeat…", "Delete"});
    const Document& document = window.workspace().current();
    const auto anySelected = [&](auto test) {
        return std::any_of(document.selection().begin(), document.selection().end(),
                           [&](int place) { return test(document.parts()[place]); });
    };
    if (anySelected([](const Parts& parts) { return parts.look == Look::Wall; }))
        offer({"Make or Flip Ledge"});
    if (anySelected([](const Parts& parts) { return parts.form != Form::Hull; }))
        offer({"Walls"});
    if (document.selection().size() > 1)
        offer({"Align"});
    if (!document.selection().empty())
        offer({"Transform", "Order", "Select Same Type"});
    offer({"Play from Here", "Level Settings"});
    menu.exec(position);
}

} // namespace

void makeMenus(MainWindow& window) {
    const auto add = [&](Phrase title, void (*fill)(const CommandMenu&, MainWindow&)) {
        fill({window.menuBar()->addMenu(QString()), title, window.workspace()}, window);
    };
    add(Tr::later("&File"), fillFileMenu);
    add(Tr::later("&Edit"), fillEditMenu);
    add(Tr::later("&Arrange"), fillArrangeMenu);
    add(Tr::later("&Tools"), fillToolsMenu);
    add(Tr::later("&View"), fillViewMenu);
    add(Tr::later("&Play"), fillPlayMenu);
    add(Tr::later("&Language / 言語"), fillLanguageMenu);
    add(Tr::later("&Help"), fillHelpMenu);
    QObject::connect(&window.canvas(), &Canvas::menuRequested, &window,
                     [&window](QPoint position) { showCanvasMenu(window, position); });
}

} // namespace kekkai
