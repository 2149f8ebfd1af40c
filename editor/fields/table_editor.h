#pragma once

#include "field_editor.h"

#include <QAbstractTableModel>

#include <array>

namespace kekkai {

/// A field's value as rows of two cells.
class RowModel : public QAbstractTableModel {
public:
    /// A cell with nothing in it is mixed.
    using Row = std::array<std::optional<QString>, 2>;

    RowModel(FieldLink link, std::array<Phrase, 2> headings) : m_link(std::move(link)), m_headings(headings) {}

    int rowCount(const QModelIndex& /*parent*/ = {}) const override { return static_cast<int>(m_rows.size()); }
    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }
    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& typed, int role) override;

    /// Gives whether these values can be edited together.
    bool present(Values values);
    /// Gives the new row, which is after `row` where the order is the user's to choose.
    virtual int addAfter(int row) = 0;
    virtual void remove(int row) = 0;

protected:
    virtual std::optional<std::vector<Row>> rowsOf(Values values) const = 0;
    virtual void retype(int row, int column, const QString& typed) = 0;

    FieldLink m_link;
    std::vector<Row> m_rows;

private:
    std::array<Phrase, 2> m_headings;
    std::vector<Value> m_shown;
    bool m_editable = false;
};

/// A table with buttons to add and remove rows. It takes over `model`.
FieldEditor makeTableEditor(const FieldInfo& field, const FieldLink& link, RowModel* model);

} // namespace kekkai
