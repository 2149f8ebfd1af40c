#include "edits/adding.h"
#include "edits/arranging.h"
#include "file_error.h"
#include "menus.h"
#include "repeat_dialog.h"

#include <QApplication>
#include <QClipboard>

namespace kekkai {

namespace {

void addUndoAndRedo(const CommandMenu& menu, MainWindow& window) {
    Workspace& workspace = window.workspace();
    // Mid-gesture, undo takes back only the gesture.
    const auto undoing = [&](void (QUndoStack::*move)()) {
        return [&workspace, &canvas = window.canvas(), move] {
            if (canvas.tool().isBusy())
                return canvas.takeBack();
            workspace.finishInput();
            (workspace.current().history().*move)();
        };
    };
    QAction* undo = menu.addUnsettling(Tr::later("Undo"), "Ctrl+Z", undoing(&QUndoStack::undo), Icon::Undo);
    QAction* redo =
        menu.addUnsettling(Tr::later("Redo"), "Ctrl+Shift+Z; Ctrl+Y", undoing(&QUndoStack::redo), Icon::Redo);
    const auto follow = [=, &workspace, &canvas = window.canvas()] {
        undo->setEnabled(workspace.current().history().canUndo() || canvas.tool().isBusy());
        const auto name = [](QAction* action, const QString& verb, const QString& step) {
            action->setText(step.isEmpty() ? verb : Tr::tr("%1 (%2)").arg(verb, step));
        };
        name(undo, Tr::tr("Undo"), workspace.current().history().undoText());
        name(redo, Tr::tr("Redo"), workspace.current().history().redoText());
        redo->setEnabled(workspace.current().history().canRedo() && !canvas.tool().isBusy());
    };
    QObject::connect(&workspace, &Workspace::historyChanged, undo, follow);
    QObject::connect(&window.canvas(), &Canvas::statusChanged, undo, follow);
    QObject::connect(menu.menu(), &QMenu::aboutToShow, undo, follow);
    follow();
}

void copy(const Document& document) {
    QApplication::clipboard()->setText(QString::fromUtf8(clipboardText(document)));
}

void pasteAt(Workspace& workspace, std::optional<Vec2> at) {
    try {
        paste(workspace.current(), QApplication::clipboard()->text().toUtf8(), at, workspace.options().gridStep);
    } catch (const FileError& error) {
        Q_EMIT workspace.said(Tr::tr("The clipboard does not hold Kekkai actors: %1").arg(error.message()));
    }
}

} // namespace

void fillEditMenu(const CommandMenu& menu, MainWindow& window) {
    Workspace& workspace = window.workspace();
    Canvas& canvas = window.canvas();
    addUndoAndRedo(menu, window);
    menu.separate();
    menu.addForSelection(Tr::later("Cut"), "Ctrl+X", [](Document& document) {
        copy(document);
        deleteSelection(document);
    });
    menu.addForSelection(Tr::later("Copy"), "Ctrl+C", copy);
    menu.add(Tr::later("Paste"), "Ctrl+V", [&] { pasteAt(workspace, canvas.target()); });
    menu.add(Tr::later("Paste in Place"), "Ctrl+Shift+V", [&] { pasteAt(workspace, std::nullopt); });
    menu.addForSelection(Tr::later("Duplicate"), "Ctrl+D", [&](Document& document) {
        duplicateSelection(document, Vec2{2, 2} * workspace.options().gridStep);
    });
    menu.addForSelection(Tr::later("Repeat…"), "Ctrl+R", [&](Document&) { askToRepeat(&window, workspace); });
    menu.addForSelection(Tr::later("Delete"), "Del", [&](Document&) { canvas.erase(); });
    menu.separate();
    menu.add(Tr::later("Select All"), "Ctrl+A", [&] { selectAll(workspace.current()); });
    menu.addForSelection(Tr::later("Select None"), "Ctrl+Shift+A", [](Document& document) { document.select({}); });
    menu.addForSelection(Tr::later("Select Same Type"), "Shift+A", selectSameTypes);
    const CommandMenu types = menu.submenu(Tr::later("Select All of a Type"));
    for (const ActorType& type : actorTypes())
        types.add(type.label, {}, [&] { selectTypes(workspace.current(), {type.prototype.data.index()}); })
            ->setObjectName(type.key);
    menu.separate();
    menu.add(Tr::later("Level Settings"), {}, [&] {
        workspace.current().select({});
        window.raiseDock("Inspector");
    });
}

} // namespace kekkai
