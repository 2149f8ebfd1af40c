#include "entry.h"

#include "text.h"

#include <QKeyEvent>

namespace kekkai {

namespace {

bool endsEntry(int key) {
    return key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter;
}

} // namespace

Entry::Entry(Typing& typing, QWidget* parent) : QLineEdit(parent), m_typing(typing) {
    setMaxLength(std::numeric_limits<int>::max());
    connect(this, &QLineEdit::textEdited, this, [this] { m_typing.edit(this, [this] { Q_EMIT submitted(text()); }); });
}

void Entry::present(const std::optional<QString>& text) {
    setPlaceholderText(text ? QString() : Tr::tr("Mixed"));
    m_presented = text.value_or(QString());
    if (this->text() == m_presented || m_typing.isIn(this))
        return;
    setText(m_presented);
    setCursorPosition(0);
    if (hasFocus())
        selectAll();
}

void Entry::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        m_typing.commit();
        Q_EMIT stepped((key == Qt::Key_Up ? 1 : -1) * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1));
    } else if (endsEntry(key)) {
        if (key == Qt::Key_Escape) {
            m_typing.discard();
            setText(m_presented);
        }
        m_typing.commit();
        Q_EMIT done();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

QWidget* EntryDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                     const QModelIndex& index) const {
    auto* entry = new Entry(m_typing, parent);
    entry->setFrame(false);
    connect(entry, &Entry::submitted, entry, [cell = QPersistentModelIndex(index)](const QString& text) {
        if (cell.isValid())
            const_cast<QAbstractItemModel*>(cell.model())->setData(cell, text);
    });
    connect(entry, &Entry::done, this,
            [delegate = const_cast<EntryDelegate*>(this), entry] { Q_EMIT delegate->closeEditor(entry); });
    return entry;
}

void EntryDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    const QVariant value = index.data(Qt::EditRole);
    static_cast<Entry*>(editor)->present(value.isValid() ? std::optional(value.toString()) : std::nullopt);
}

void EntryDelegate::setModelData(QWidget* /*editor*/, QAbstractItemModel* /*model*/,
                                 const QModelIndex& /*index*/) const {
    m_typing.commit();
}

bool EntryDelegate::eventFilter(QObject* editor, QEvent* event) {
    const bool entrysOwn = event->type() == QEvent::KeyPress && endsEntry(static_cast<QKeyEvent*>(event)->key());
    return !entrysOwn && QStyledItemDelegate::eventFilter(editor, event);
}

} // namespace kekkai
