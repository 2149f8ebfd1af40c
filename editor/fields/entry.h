#pragma once

#include "typing.h"

#include <QLineEdit>
#include <QStyledItemDelegate>

#include <optional>

namespace kekkai {

/// A line of text that reaches the document by way of `Typing`.
class Entry : public QLineEdit {
    Q_OBJECT

public:
    explicit Entry(Typing& typing, QWidget* parent = nullptr);
    /// Nothing shows as mixed. It leaves alone what is being typed.
    void present(const std::optional<QString>& text);

Q_SIGNALS:
    void submitted(const QString& text);
    /// 1 or -1 for the arrow keys, and ten times that with Shift.
    void stepped(int steps);
    /// Enter or Escape.
    void done();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    Typing& m_typing;
    QString m_presented;
};

/// Edits an item view's cells in an Entry. A cell with no value for Qt::EditRole shows as mixed.
class EntryDelegate : public QStyledItemDelegate {
public:
    EntryDelegate(Typing& typing, QObject* parent) : QStyledItemDelegate(parent), m_typing(typing) {}

private:
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* editor, const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
    bool eventFilter(QObject* editor, QEvent* event) override;

    Typing& m_typing;
};

} // namespace kekkai
