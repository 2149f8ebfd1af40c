#include "action.h"
#include "dialogs.h"
#include "window/main_window.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QRegularExpression>
#include <QTreeWidget>

namespace kekkai {

namespace {

void listKeys(QTreeWidget* list, const ActionTable& actions) {
    QTreeWidgetItem* group = nullptr;
    const Action* menu = nullptr;
    for (const ActionTable::Entry& entry : actions.entries()) {
        if (entry.row->keys.isEmpty())
            continue;
        if (std::exchange(menu, entry.menu) != entry.menu)
            group = new QTreeWidgetItem(list,
                                        {menu->label.text().remove(QRegularExpression(QStringLiteral("\\(&.\\)|&")))});
        new QTreeWidgetItem(group,
                            {entry.row->label.text(), entry.action->shortcut().toString(QKeySequence::NativeText)});
    }
}

/// Rows are lines, with a tab between what is done and how.
void listGestures(QTreeWidget* list, const QString& title, const QString& rows) {
    auto* group = new QTreeWidgetItem(list, {title});
    for (const QString& row : rows.split(u'\n'))
        group->addChild(new QTreeWidgetItem(row.split(u'\t')));
}

void showKeys(MainWindow& window) {
    QDialog dialog(&window);
    dialog.setWindowTitle(Tr::tr("Keys"));
    auto* list = new QTreeWidget;
    list->setAccessibleName(Tr::tr("Keys"));
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setAlternatingRowColors(true);
    list->setStyleSheet(QStringLiteral("QTreeView::item { padding: 2px 16px 2px 0; }"));
    listGestures(list, Tr::tr("On the canvas"),
                 Tr::tr("Pan\tMiddle-drag, Space+drag or the wheel\nZoom at the pointer\tCtrl+wheel or pinch\nNudge by "
                        "1 px\tArrows\nNudge by a grid step\tShift+arrows\n"
                        "Toggle in the selection\tShift+click or Ctrl+click\nCycle through overlaps\tAlt+click\nInvert "
                        "snapping\tHold Ctrl\n15° steps\tHold Shift\n"
                        "Detach from a joint\tHold Alt\nEnd a shape\tEnter or right-click\nDrop the last "
                        "point\tBackspace\nCancel, then back to Select\tEsc"));
    listGestures(list, Tr::tr("In the game"),
                 Tr::tr("Move\tArrows or WASD\nAction\tSpace or Enter\nGive up a life\tG\nPause\tP\nStop\tEsc"));
    listKeys(list, window.actionTable());
    list->expandAll();
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(list);
    column->addWidget(buttons);
    dialog.resize(660, 600);
    runDialog(dialog);
}

} // namespace

Action helpMenu(MainWindow& window) {
    const auto about = [&] {
        tell(&window, QStringLiteral("Kekkai ") + QApplication::applicationVersion(),
             Tr::tr("Draw a level, play it at once, and prove that it can be cleared."), QMessageBox::NoIcon);
    };
    return {.id = "help",
            .label = Tr::later("&Help"),
            .rows = {{.id = "help.keys", .label = Tr::later("Keys"), .keys = "F1", .run = [&] { showKeys(window); }},
                     {.id = "help.about", .label = Tr::later("About Kekkai"), .run = about}}};
}

} // namespace kekkai
