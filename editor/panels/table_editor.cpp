#include "field_editor.h"
#include "json_parser.h"
#include "level_view.h"
#include "number_box.h"
#include "panel.h"
#include "retranslate.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QTableView>

namespace kekkai {

namespace {

struct Row {
    std::array<QString, 2> cells;
    QByteArray kept = {}; ///< A property's value as JSON, until its cell is edited.
};

using Rows = std::vector<Row>;

/// Room is left for the level and the pack that will be round it.
constexpr int deepestProperty = limits::nesting - 6;

Rows rowsOf(const Value& value) {
    Rows rows;
    if (const auto* points = std::get_if<Points>(&value))
        for (const Vec2 point : *points)
            rows.push_back({{numberText(point.x), numberText(point.y)}});

    if (const auto* data = std::get_if<UserData>(&value); data && !data->json.isEmpty()) {
        const JsonTape tape = parseJson(data->json);
        for (const Json member : Json(tape)) {
            // Text needs its quotation marks only where it would otherwise read as another kind of value.
            const bool bare = member.kind() == Json::Kind::String && !asJson(member.string());
            rows.push_back({{textOf(member.key()), bare ? member.string() : QString::fromUtf8(member.written())},
                            member.written()});
        }
    }
    return rows;
}

UserData userDataOf(const Rows& rows) {
    QByteArray json;
    QSet<QString> keys;
    for (const Row& row : rows) {
        if (keys.contains(row.cells[0]))
            throw FileError(Tr::tr("The key \"%1\" is given twice in one object. Keep one.").arg(row.cells[0]));
        keys << row.cells[0];
        json += json.isEmpty() ? "{" : ", ";
        appendQuoted(json, row.cells[0]);
        json += ": ";
        if (const auto value = row.kept.isEmpty() ? asJson(row.cells[1], deepestProperty) : row.kept)
            json += *value;
        else
            appendQuoted(json, row.cells[1]);
    }
    return {json.isEmpty() ? json : json + '}'};
}

Value valueOf(const Rows& rows, const Value& like) {
    if (std::holds_alternative<UserData>(like))
        return userDataOf(rows);

    Points points;
    const auto number = [](const QString& cell) {
        if (const auto parsed = parseNumber(cell))
            return *parsed;
        throw FileError(Tr::tr("\"%1\" is not a number.").arg(cell));
    };
    for (const Row& row : rows)
        points << Vec2{number(row.cells[0]), number(row.cells[1])};
    return points;
}

class RowModel : public QAbstractTableModel {
public:
    RowModel(const FieldLook& field, FieldLink link, QObject* parent)
        : QAbstractTableModel(parent), m_like(field.initial), m_link(std::move(link)) {}

    int rowCount(const QModelIndex& /*parent*/ = {}) const override { return static_cast<int>(m_rows.size()); }
    int columnCount(const QModelIndex& /*parent*/) const override { return 2; }
    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
    }
    QVariant data(const QModelIndex& index, int role) const override {
        const QString& cell = m_rows[index.row()].cells[index.column()];
        if (role == Qt::ToolTipRole)
            return plainToolTip(cell);
        return role == Qt::DisplayRole || role == Qt::EditRole ? cell : QVariant();
    }
    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        if (role != Qt::DisplayRole)
            return {};
        if (std::holds_alternative<Points>(m_like))
            return section == 0 ? Tr::tr("X") : Tr::tr("Y");

        return section == 0 ? Tr::tr("Name") : Tr::tr("Value");
    }
    bool setData(const QModelIndex& index, const QVariant& typed, int /*role*/) override {
        Rows rows = m_rows;
        Row& row = rows[index.row()];
        if (std::exchange(row.cells[index.column()], typed.toString()) == typed.toString())
            return false;
        if (std::holds_alternative<UserData>(m_like) && index.column() == 1)
            row.kept.clear();
        submitRows(rows);
        return true;
    }

    void present(const Value& value) {
        if (std::exchange(m_shown, value) == value)
            return;
        Rows rows = rowsOf(value);
        // A reset would close the editor that Tab has just opened on the next cell.
        const bool sameSize = rows.size() == m_rows.size();
        if (!sameSize)
            beginResetModel();
        m_rows = std::move(rows);
        if (sameSize)
            Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, 1));
        else
            endResetModel();
    }

    void addAt(int place) {
        Row row;
        if (std::holds_alternative<Points>(m_like) && m_rows.size() >= 2) {
            const auto& points = std::get<Points>(*m_shown);
            const Vec2 last = points[place - 1];
            const Vec2 added =
                place < points.size() ? (last + points[place]) / 2 : last + (last - points[place - 2]) / 2;
            row.cells = {numberText(added.x), numberText(added.y)};
        }
        for (int number = rowCount() + 1; std::holds_alternative<UserData>(m_like) && row.cells[0].isEmpty();
             ++number) {
            const QString key = QStringLiteral("key%1").arg(number);
            if (std::none_of(m_rows.begin(), m_rows.end(), [&](const Row& other) { return other.cells[0] == key; }))
                row.cells[0] = key;
        }
        Rows rows = m_rows;
        rows.insert(rows.begin() + place, row);
        submitRows(rows);
    }

    void removeAt(int place) {
        if (place < 0)
            return;
        Rows rows = m_rows;
        rows.erase(rows.begin() + place);
        submitRows(rows);
    }

private:
    void submitRows(const Rows& rows) {
        try {
            m_link.set(valueOf(rows, m_like));
        } catch (const FileError& error) {
            m_link.complain(error.message());
        }
    }

    Value m_like;
    FieldLink m_link;
    std::optional<Value> m_shown;
    Rows m_rows;
};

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

FieldEditor makeTableEditor(const FieldLook& field, const FieldLink& link) {
    auto* table = new TypingTable;
    auto* model = new RowModel(field, link, table);
    table->setObjectName(field.key);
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
        const int place = chosenRow() + 1;
        model->addAt(place);
        table->setCurrentIndex(model->index(place, 0));
        if (table->currentIndex().isValid())
            table->edit(table->currentIndex());
    });
    QToolButton* remove =
        addIconButton(heading.row, Icon::Remove, Tr::later("Remove the row"), [=] { model->removeAt(chosenRow()); });
    return {heading.widget, table, true, [=](const std::optional<Value>& value) {
                model->present(value.value_or(field.initial));
                heading.present(value.has_value());
                remove->setEnabled(model->rowCount() > 0);
                table->setFixedHeight(model->rowCount() == 0 ? 0
                                                             : table->horizontalHeader()->sizeHint().height() + 2 +
                                                                   std::min(model->rowCount(), 5) *
                                                                       table->verticalHeader()->defaultSectionSize());
                table->setEnabled(model->rowCount() > 0);
            }};
}

} // namespace kekkai
