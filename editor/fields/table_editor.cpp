#include "table_editor.h"

#include "entry.h"
#include "icon_button.h"
#include "keyboard.h"
#include "retranslate.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTableView>

namespace kekkai {

namespace {

/// Typing on a cell starts to edit it, so plain keys must not reach the tools.
class TypingTable : public QTableView {
    bool event(QEvent* event) override {
        const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        if (!key || !isPlainKey(*key))
            return QTableView::event(event);
        event->accept();
        return true;
    }
};

} // namespace

QVariant RowModel::data(const QModelIndex& index, int role) const {
    const std::optional<QString>& cell = m_rows[index.row()][index.column()];
    switch (role) {
    case Qt::DisplayRole:
        return cell.value_or(Tr::tr("Mixed"));
    case Qt::EditRole:
        return cell ? QVariant(*cell) : QVariant();
    case Qt::ToolTipRole:
        return plainToolTip(cell.value_or(QString()));
    case Qt::ForegroundRole:
        return cell ? QVariant() : QApplication::palette().placeholderText();
    default:
        return {};
    }
}

QVariant RowModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? m_headings[section].text() : QVariant();
}

bool RowModel::setData(const QModelIndex& index, const QVariant& typed, int /*role*/) {
    if (m_rows[index.row()][index.column()] == typed.toString())
        return false;
    retype(index.row(), index.column(), typed.toString());
    return true;
}

bool RowModel::present(Values values) {
    if (std::equal(values.begin(), values.end(), m_shown.begin(), m_shown.end()))
        return m_editable;
    m_shown.assign(values.begin(), values.end());
    const auto rows = rowsOf(values);
    // A reset would close the editor that Tab has just opened on the next cell.
    const bool sameSize = (rows ? rows->size() : 0) == m_rows.size();
    if (!sameSize)
        beginResetModel();
    m_rows = rows.value_or(std::vector<Row>());
    if (!sameSize)
        endResetModel();
    else if (!m_rows.empty())
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, 1));
    return m_editable = rows.has_value();
}

FieldEditor makeTableEditor(const FieldInfo& field, const FieldLink& link, RowModel* model) {
    auto* table = new TypingTable;
    model->setParent(table);
    table->setItemDelegate(new EntryDelegate(*link.typing, table));
    table->setObjectName(field.keyText());
    table->setAccessibleName(field.label.text());
    table->setModel(model);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                           QAbstractItemView::AnyKeyPressed | QAbstractItemView::EditKeyPressed);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 8);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);

    const ListHeading heading(field.label);
    const auto chosenRow = [=] {
        return table->currentIndex().isValid() ? table->currentIndex().row() : model->rowCount() - 1;
    };
    addIconButton(heading.row, Icon::Add, Tr::later("Add a row"), [=] {
        table->setCurrentIndex(model->index(model->addAfter(chosenRow()), 0));
        if (table->currentIndex().isValid())
            table->edit(table->currentIndex());
    });
    QToolButton* remove = addIconButton(heading.row, Icon::Remove, Tr::later("Remove the row"), [=] {
        if (chosenRow() >= 0)
            model->remove(chosenRow());
    });
    return {heading.widget, table, true, [=](Values values) {
                heading.present(model->present(values));
                remove->setEnabled(model->rowCount() > 0);
                table->setFixedHeight(model->rowCount() == 0 ? 0
                                                             : table->horizontalHeader()->sizeHint().height() + 2 +
                                                                   std::min(model->rowCount(), 5) *
                                                                       table->verticalHeader()->defaultSectionSize());
                table->setEnabled(model->rowCount() > 0);
            }};
}

} // namespace kekkai
