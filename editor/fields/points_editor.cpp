#include "table_editor.h"
#include "typed_numbers.h"

namespace kekkai {

namespace {

class PointsModel : public RowModel {
public:
    explicit PointsModel(const FieldLink& link) : RowModel(link, {Tr::later("X"), Tr::later("Y")}) {}

private:
    std::optional<std::vector<Row>> rowsOf(Values values) const override {
        if (values.size() > 1)
            return std::nullopt;
        std::vector<Row> rows;
        for (const Vec2 point : std::get<Points>(values.front()))
            rows.push_back({numberText(point.x), numberText(point.y)});
        return rows;
    }

    void retype(int row, int column, const QString& typed) override {
        if (const auto number = parseNumber(typed))
            m_link.edit<Points>([&](Points& points) { (column == 0 ? points[row].x : points[row].y) = *number; });
        else
            m_link.complain(Tr::tr("\"%1\" is not a number.").arg(typed));
    }

    /// Halfway to the next point, or half an edge beyond the last.
    int addAfter(int row) override {
        m_link.edit<Points>([&](Points& points) {
            Vec2 added{16, 0};
            if (row + 1 < std::ssize(points))
                added = (points[row] + points[row + 1]) / 2;
            else if (row >= 0)
                added = points[row] + (points[row] - (row > 0 ? points[row - 1] : Vec2{})) / 2;
            points.insert(points.begin() + row + 1, added);
        });
        return row + 1;
    }

    void remove(int row) override {
        m_link.edit<Points>([&](Points& points) { points.erase(points.begin() + row); });
    }
};

} // namespace

FieldEditor makePointsEditor(const FieldInfo& field, const FieldLink& link) {
    return makeTableEditor(field, link, new PointsModel(link));
}

} // namespace kekkai
