#include "commands_menu.h"

#include "retranslate.h"

namespace kekkai {

void label(QAction* action, Phrase text) {
    action->setObjectName(text.source);
    onLanguage(action, [=] {
        action->setText(text.text());
        const QString key = action->shortcut().toString(QKeySequence::NativeText);
        action->setToolTip(key.isEmpty() ? text.text() : QStringLiteral("%1 (%2)").arg(text.text(), key));
    });
}

CommandMenu::CommandMenu(QMenu* menu, Phrase title, Workspace& workspace) : m_menu(menu), m_workspace(workspace) {
    menu->setObjectName(title.source);
    onLanguage(menu, [=] { menu->setTitle(title.text()); });
}

CommandMenu CommandMenu::submenu(Phrase title) const {
    return {m_menu->addMenu(QString()), title, m_workspace};
}

QAction* CommandMenu::addUnsettling(Phrase text, const QString& keys, const std::function<void()>& run,
                                    std::optional<Icon> picture) const {
    QAction* action = m_menu->addAction(QString());
    if (!keys.isEmpty())
        action->setShortcuts(QKeySequence::listFromString(keys));
    if (picture)
        action->setIcon(icon(*picture));
    action->setIconVisibleInMenu(false);
    label(action, text);
    if (run)
        QObject::connect(action, &QAction::triggered, action, run);
    return action;
}

QAction* CommandMenu::add(Phrase text, const QString& keys, const std::function<void()>& run,
                          std::optional<Icon> picture) const {
    const auto settled = [&workspace = m_workspace, run] {
        workspace.finishInput();
        run();
    };
    return addUnsettling(text, keys, settled, picture);
}

QAction* CommandMenu::addToggle(Phrase text, const QString& keys, bool on, const std::function<void(bool)>& run,
                                std::optional<Icon> picture) const {
    QAction* action = addUnsettling(text, keys, {}, picture);
    action->setCheckable(true);
    action->setChecked(on);
    QObject::connect(action, &QAction::triggered, action, run);
    return action;
}

QAction* CommandMenu::addForSelection(Phrase text, const QString& keys, const std::function<void(Document&)>& run,
                                      size_t least) const {
    QAction* action = add(text, keys, [&workspace = m_workspace, run] { run(workspace.current()); });
    const auto follow = [&workspace = m_workspace, action, least] {
        action->setEnabled(workspace.current().selection().size() >= least);
    };
    QObject::connect(&m_workspace, &Workspace::selectionChanged, action, follow);
    follow();
    return action;
}

} // namespace kekkai
