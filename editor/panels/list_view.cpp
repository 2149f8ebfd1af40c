#include "list_view.h"

#include <QHeaderView>

namespace kekkai {

class ListView::Model : public QAbstractTableModel {
public:
    Model(int columns, Cell cell, QObject* parent)
        : QAbstractTableModel(parent), m_columns(columns), m_cell(std::move(cell)) {}

    int rowCount(const QModelIndex& /*parent*/) const override { return m_rows; }
    int columnCount(const QModelIndex& /*parent*/) const override { return m_columns; }
    QVariant data(const QModelIndex& index, int role) const override {
        return m_cell(index.row(), index.column(), role);
    }
    void setRowCount(int rows) {
        if (rows == m_rows)
            return;
        beginResetModel();
        m_rows = rows;
        endResetModel();
    }

private:
    int m_rows = 0;
    int m_columns;
    Cell m_cell;
};

ListView::ListView(int columns, Cell cell) : m_model(new Model(columns, std::move(cell), this)) {
    QTableView::setModel(m_model);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (QHeaderView* header : {verticalHeader(), horizontalHeader()}) {
        header->hide();
        header->setHighlightSections(false);
    }
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
}

void ListView::setRowCount(int rows) {
    m_model->setRowCount(rows);
    viewport()->update();
}

} // namespace kekkai
