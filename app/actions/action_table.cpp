#include "action_table.h"

#include "keyboard.h"
#include "retranslate.h"

#include <QApplication>
#include <QDockWidget>

namespace kekkai {

namespace {

void addSeparator(QWidget& bar) {
    auto* separator = new QAction(&bar);
    separator->setSeparator(true);
    bar.addAction(separator);
}

QString textOf(const Action& row) {
    const QString detail = row.detail ? row.detail() : QString();
    return detail.isEmpty() ? row.label.text() : Tr::tr("%1 (%2)").arg(row.label.text(), detail);
}

} // namespace

ActionTable::ActionTable(std::vector<Action> menus, Workspace& workspace, QMenuBar& bar)
    : m_menus(std::move(menus)), m_workspace(workspace), m_window(*bar.window()) {
    for (const Action& menu : m_menus)
        bar.addAction(make(menu, menu, bar));
    onLanguage(this, [this] {
        for (const Entry& entry : m_entries) {
            const QString name = entry.row->label.text();
            const QString key = entry.action->shortcut().toString(QKeySequence::NativeText);
            entry.action->setText(name);
            entry.action->setToolTip(key.isEmpty() ? name : QStringLiteral("%1 (%2)").arg(name, key));
        }
        update();
    });
    for (const auto change : {&Workspace::selectionChanged, &Workspace::historyChanged, &Workspace::documentsChanged,
                              &Workspace::viewChanged})
        connect(&workspace, change, this, &ActionTable::update);
    qApp->installEventFilter(this);
}

QAction* ActionTable::make(const Action& row, const Action& menu, QWidget& parent) {
    QMenu* submenu = row.list || !row.rows.empty() ? new QMenu(&parent) : nullptr;
    QAction* action = submenu ? submenu->menuAction() : new QAction(&parent);
    action->setSeparator(row.id.isEmpty());
    if (action->isSeparator())
        return action;
    m_entries.push_back({&row, &menu, action});
    action->setObjectName(row.id);
    action->setIcon(row.icon);
    action->setIconVisibleInMenu(row.placements.testFlag(Placement::Palette));
    action->setCheckable(row.checked != nullptr);
    if (!row.keys.isEmpty())
        action->setShortcuts(QKeySequence::listFromString(row.keys));
    if (row.run)
        connect(action, &QAction::triggered, this, [this, &row] { trigger(row); });
    if (row.list) {
        connect(submenu, &QMenu::aboutToShow, this, [submenu, &row] {
            submenu->clear();
            qDeleteAll(submenu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
            row.list(*submenu);
        });
    }
    for (const Action& child : row.rows)
        submenu->addAction(make(child, menu, *submenu));
    return action;
}

void ActionTable::trigger(const Action& row) {
    if (!row.keepsInput)
        m_workspace.finishInput();
    bool explained = false;
    const QObject listener;
    connect(&m_workspace, &Workspace::statusMessage, &listener, [&] { explained = true; });
    const std::uint64_t revision = m_workspace.current().revision();
    if (!row.enabled || row.enabled())
        row.run();
    if (row.whyIdle && !explained && revision == m_workspace.current().revision())
        Q_EMIT m_workspace.statusMessage(row.whyIdle->text());
    update();
}

void ActionTable::update() {
    for (const Entry& entry : m_entries) {
        if (entry.row->enabled)
            entry.action->setEnabled(entry.row->enabled());
        if (entry.row->checked)
            entry.action->setChecked(entry.row->checked());
        if (entry.row->detail)
            entry.action->setText(textOf(*entry.row));
    }
}

void ActionTable::fill(QWidget& bar, Placements placements) const {
    const Action* menu = nullptr;
    for (const Entry& entry : m_entries) {
        if (!entry.row->placements.testAnyFlags(placements))
            continue;
        if (const Action* previous = std::exchange(menu, entry.menu); previous && previous != menu)
            addSeparator(bar);
        bar.addAction(entry.action);
    }
}

void ActionTable::fillCanvasMenu(QMenu& menu) const {
    for (const Action& top : m_menus) {
        menu.addSeparator();
        offer(menu, top.rows);
    }
}

void ActionTable::offer(QMenu& menu, const std::vector<Action>& rows) const {
    for (const Action& row : rows) {
        const auto entry =
            std::find_if(m_entries.begin(), m_entries.end(), [&](const Entry& e) { return e.row == &row; });
        const bool anyEnabled =
            row.rows.empty() || std::any_of(row.rows.begin(), row.rows.end(),
                                            [](const Action& child) { return child.enabled && child.enabled(); });
        if (entry == m_entries.end())
            menu.addSeparator();
        else if (row.placements.testFlag(Placement::CanvasMenu) && entry->action->isEnabled() && anyEnabled)
            menu.addAction(entry->action);
    }
}

/// Qt matches shortcuts by letter, so in a layout with no Latin letters it finds none.
bool ActionTable::eventFilter(QObject* receiver, QEvent* event) {
    if (event->type() != QEvent::KeyPress || receiver != QApplication::focusWidget())
        return false;
    const auto& press = *static_cast<QKeyEvent*>(event);
    const QWidget* window = QApplication::focusWidget()->window();
    const int key = latinKeyOf(press);
    if (key == press.key() || (qobject_cast<const QDockWidget*>(window) ? window->parentWidget() : window) != &m_window)
        return false;
    QKeyEvent latin(QEvent::ShortcutOverride, key, press.modifiers(), press.text());
    latin.ignore();
    QCoreApplication::sendEvent(receiver, &latin);
    if (latin.isAccepted())
        return false;
    for (const Entry& entry : m_entries) {
        if (entry.action->shortcuts().contains(QKeySequence(latin.keyCombination()))) {
            entry.action->trigger();
            return true;
        }
    }
    return false;
}

} // namespace kekkai
