#include "action_table.h"

#include "keyboard.h"
#include "retranslate.h"
#include "settings.h"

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
        bar.addAction(make(menu, menu, menu, bar));
    loadKeys();
    onLanguage(this, [this] { showLabels(); });
    for (const auto change : {&Workspace::selectionChanged, &Workspace::historyChanged, &Workspace::documentsChanged,
                              &Workspace::viewChanged})
        connect(&workspace, change, this, &ActionTable::update);
    qApp->installEventFilter(this);
}

void ActionTable::showLabels() {
    for (const Entry& entry : m_entries) {
        const QString name = entry.row->label.text();
        const QString key = entry.action->shortcut().toString(QKeySequence::NativeText);
        entry.action->setText(name);
        entry.action->setToolTip(key.isEmpty() ? name : QStringLiteral("%1 (%2)").arg(name, key));
    }
    update();
}

/// A key that the designer chose comes before the same key as another action's usual one.
void ActionTable::loadKeys() {
    const QHash<QByteArray, QString> own = settings::ownKeys();
    QList<QKeySequence> taken;
    for (const QString& keys : own)
        taken += QKeySequence::listFromString(keys);
    for (const Entry& entry : m_entries) {
        const QString text = own.value(entry.row->id, entry.row->keys);
        QList<QKeySequence> keys = text.isEmpty() ? QList<QKeySequence>() : QKeySequence::listFromString(text);
        if (!own.contains(entry.row->id))
            keys.removeIf([&](const QKeySequence& key) { return taken.contains(key); });
        entry.action->setShortcuts(keys);
    }
}

const ActionTable::Entry* ActionTable::rebind(const Entry& entry, const QList<QKeySequence>& keys) {
    QHash<QByteArray, QString> own = settings::ownKeys();
    const Entry* loser = nullptr;
    for (const Entry& other : m_entries) {
        QList<QKeySequence> left = other.action->shortcuts();
        if (&other == &entry || left.removeIf([&](const QKeySequence& key) { return keys.contains(key); }) == 0)
            continue;
        loser = &other;
        if (own.contains(other.row->id))
            own[other.row->id] = QKeySequence::listToString(left);
    }
    own[entry.row->id] = QKeySequence::listToString(keys);
    settings::setOwnKeys(own);
    loadKeys();
    showLabels();
    return loser;
}

void ActionTable::resetKeys() {
    settings::setOwnKeys({});
    loadKeys();
    showLabels();
}

QString ActionTable::pathOf(const Entry& entry) {
    return (entry.parent == entry.menu ? QString() : entry.parent->label.text() + QStringLiteral(" › ")) +
           entry.row->label.text();
}

QAction* ActionTable::make(const Action& row, const Action& above, const Action& menu, QWidget& parent) {
    QMenu* submenu = row.list || !row.rows.empty() ? new QMenu(&parent) : nullptr;
    QAction* action = submenu ? submenu->menuAction() : new QAction(&parent);
    action->setSeparator(row.id.isEmpty());
    if (action->isSeparator())
        return action;
    m_entries.push_back({&row, &menu, &above, action});
    action->setObjectName(row.id);
    action->setIcon(row.icon);
    action->setIconVisibleInMenu(row.placements.testFlag(Placement::Palette));
    action->setCheckable(row.checked != nullptr);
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
        submenu->addAction(make(child, row, menu, *submenu));
    return action;
}

void ActionTable::trigger(const Action& row) {
    if (!row.keepsInput)
        m_workspace.finishInput();
    bool explained = false;
    const QObject listener;
    for (const auto said : {&Workspace::statusMessage, &Workspace::statusNews})
        connect(&m_workspace, said, &listener, [&] { explained = true; });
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
        const auto entry = std::ranges::find_if(m_entries, [&](const Entry& e) { return e.row == &row; });
        const bool anyEnabled = row.rows.empty() || std::ranges::any_of(row.rows, [](const Action& child) {
                                    return child.enabled && child.enabled();
                                });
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
