#include "keys_dialog.h"

#include "dialogs.h"
#include "keyboard.h"
#include "retranslate.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QTreeWidget>

namespace kekkai {

namespace {

/// Rows are lines, with a tab between what is done and how.
void listGestures(QTreeWidget* list, const QString& title, const QString& rows) {
    auto* group = new QTreeWidgetItem(list, {title});
    for (const QString& row : rows.split(u'\n'))
        group->addChild(new QTreeWidgetItem(row.split(u'\t')));
}

/// The canvas, the panels and the game need these as they are.
bool isKept(QKeyCombination keys) {
    constexpr std::array kept{Qt::Key_Escape, Qt::Key_Return,  Qt::Key_Enter,    Qt::Key_Space,
                              Qt::Key_Tab,    Qt::Key_Backtab, Qt::Key_Backspace};
    return !keys.keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) &&
           (arrowDirection(keys.key()) || std::ranges::contains(kept, keys.key()));
}

class KeysDialog : public QDialog {
public:
    KeysDialog(QWidget* parent, ActionTable& actions) : QDialog(parent), m_actions(actions) {
        setWindowTitle(Tr::tr("Keys"));
        auto* search = new QLineEdit;
        search->setPlaceholderText(Tr::tr("Search"));
        search->setAccessibleName(Tr::tr("Search"));
        m_list->setAccessibleName(Tr::tr("Keys"));
        m_list->setColumnCount(2);
        m_list->setHeaderHidden(true);
        m_list->setAlternatingRowColors(true);
        m_list->setStyleSheet(QStringLiteral("QTreeView::item { padding: 2px 16px 2px 0; }"));
        listGestures(
            m_list, Tr::tr("On the canvas"),
            Tr::tr("Pan\tMiddle-drag, Space+drag or the wheel\nZoom at the pointer\tCtrl+wheel or pinch\nNudge by "
                   "1 px\tArrows\nNudge by a grid step\tShift+arrows\n"
                   "Toggle in the selection\tShift+click or Ctrl+click\nCycle through overlaps\tAlt+click\nInvert "
                   "snapping\tHold Ctrl\n15° steps\tHold Shift\n"
                   "Detach from a joint\tHold Alt\nEnd a shape\tEnter or right-click\nDrop the last "
                   "point\tBackspace\nCancel, then back to Select\tEsc"));
        listGestures(m_list, Tr::tr("In the game"),
                     Tr::tr("Move\tArrows or WASD\nAction\tSpace or Enter\nGive up a life\tG\nPause\tP\nStop\tEsc"));
        listActions();
        m_list->expandAll();
        m_list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        QPushButton* change = buttons->addButton(Tr::tr("Change the Key"), QDialogButtonBox::ActionRole);
        QPushButton* clear = buttons->addButton(Tr::tr("No Key"), QDialogButtonBox::ActionRole);
        QPushButton* reset = buttons->addButton(Tr::tr("Reset All"), QDialogButtonBox::ResetRole);
        auto* column = new QVBoxLayout(this);
        for (QWidget* widget : std::initializer_list<QWidget*>{search, m_list, m_note, buttons})
            column->addWidget(widget);
        resize(680, 620);
        const auto offer = [=, this] {
            for (QPushButton* button : {change, clear})
                button->setEnabled(m_entries.contains(m_list->currentItem()));
        };
        offer();
        present(Tr::tr("Double-click an action to change its key."));
        connect(search, &QLineEdit::textChanged, this, &KeysDialog::filter);
        connect(m_list, &QTreeWidget::currentItemChanged, this, offer);
        connect(m_list, &QTreeWidget::itemDoubleClicked, this, &KeysDialog::listen);
        connect(change, &QPushButton::clicked, this, &KeysDialog::listen);
        connect(clear, &QPushButton::clicked, this, [this] {
            m_actions.rebind(*m_entries.value(m_list->currentItem()), {});
            present({});
        });
        connect(reset, &QPushButton::clicked, this, [this] {
            m_actions.resetKeys();
            present(Tr::tr("Every action has its usual key again."));
        });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    }

private:
    void listActions() {
        QTreeWidgetItem* group = nullptr;
        const Action* menu = nullptr;
        for (const ActionTable::Entry& entry : m_actions.entries()) {
            if (!entry.row->run)
                continue;
            if (std::exchange(menu, entry.menu) != entry.menu)
                group = new QTreeWidgetItem(
                    m_list, {menu->label.text().remove(QRegularExpression(QStringLiteral("\\(&.\\)|&")))});
            m_entries.insert(new QTreeWidgetItem(group, {ActionTable::pathOf(entry)}), &entry);
        }
    }

    void filter(const QString& typed) {
        for (QTreeWidgetItemIterator item(m_list, QTreeWidgetItemIterator::NoChildren); *item; ++item)
            (*item)->setHidden(
                !((*item)->text(0) + u'\n' + (*item)->text(1)).contains(typed.trimmed(), Qt::CaseInsensitive));
    }

    void present(const QString& note) {
        m_listening = nullptr;
        m_note->setText(note);
        for (auto entry = m_entries.begin(); entry != m_entries.end(); ++entry)
            entry.key()->setText(
                1, QKeySequence::listToString(entry.value()->action->shortcuts(), QKeySequence::NativeText));
    }

    void listen() {
        if (!m_entries.contains(m_list->currentItem()))
            return;
        present(Tr::tr("Press the new key, or Esc to keep the old one."));
        m_listening = m_entries.value(m_list->currentItem());
        m_list->currentItem()->setText(1, QStringLiteral("…"));
        setFocus();
    }

    void take(const QKeyEvent& press) {
        const int key = latinKeyOf(press);
        if (key == Qt::Key_unknown || (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr)
            return;
        // A sign such as # has the Shift in it already.
        const bool isSign = key < Qt::Key_Escape && !QChar::isLetter(key) && key != Qt::Key_Space;
        const QKeyCombination keys(press.modifiers() &
                                       ~(Qt::KeypadModifier | (isSign ? Qt::ShiftModifier : Qt::NoModifier)),
                                   static_cast<Qt::Key>(key));
        if (isKept(keys))
            return present(key == Qt::Key_Escape ? QString() : Tr::tr("The canvas needs that key. Choose another."));
        const ActionTable::Entry* loser = m_actions.rebind(*m_listening, {QKeySequence(keys)});
        present(loser ? Tr::tr("\"%1\" had that key, and has lost it.").arg(ActionTable::pathOf(*loser)) : QString());
    }

    bool event(QEvent* event) override {
        if (!m_listening || (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride))
            return QDialog::event(event);
        if (event->type() == QEvent::KeyPress)
            take(*static_cast<QKeyEvent*>(event));
        event->accept();
        return true;
    }

    ActionTable& m_actions;
    QTreeWidget* m_list = new QTreeWidget;
    QLabel* m_note = plainLabel();
    QHash<QTreeWidgetItem*, const ActionTable::Entry*> m_entries;
    const ActionTable::Entry* m_listening = nullptr; ///< The next key is for this one.
};

} // namespace

void showKeys(QWidget* parent, ActionTable& actions) {
    KeysDialog dialog(parent, actions);
    runDialog(dialog);
}

} // namespace kekkai
