#pragma once

#include <QAbstractTableModel>
#include <QTableView>

namespace kekkai {

/// A table whose cells are asked for only as they come into view, so that its length costs nothing.
class ListView : public QTableView {
public:
    using Cell = std::function<QVariant(int row, int column, int role)>;

    /// The first column takes the room that the others leave.
    ListView(int columns, Cell cell);
    /// Tells it that the cells have changed. The selection goes if the number of rows has.
    void setRowCount(int rows);

private:
    class Model;
    Model* m_model;
};

} // namespace kekkai
