#include "json_parser.h"
#include "table_editor.h"

namespace kekkai {

namespace {

/// Room is left for the level and the pack that will be round it.
constexpr int deepestProperty = limits::nesting - 6;

/// Text needs its quotation marks only where it would otherwise read as another kind of value.
QString cellFor(const QByteArray& json) {
    const JsonTape tape = parseJson(json);
    const bool bare = Json(tape).kind() == Json::Kind::String && !asJson(Json(tape).string());
    return bare ? Json(tape).string() : QString::fromUtf8(json);
}

QByteArray jsonFor(const QString& cell) {
    return asJson(cell, deepestProperty).value_or(jsonText([&](JsonWriter& out) { out.string(cell); }));
}

/// A row for each key that any owner has. An edit reaches that key in them all, and leaves their others alone.
class PropertiesModel : public RowModel {
public:
    explicit PropertiesModel(const FieldLink& link) : RowModel(link, {Tr::later("Name"), Tr::later("Value")}) {}

private:
    std::optional<std::vector<Row>> rowsOf(Values values) const override {
        struct Tally {
            QByteArray json;
            size_t alike = 0;
        };
        QStringList keys;
        QHash<QString, Tally> tallies;
        for (const Value& value : values) {
            for (const JsonMember& property : std::get<UserData>(value).members) {
                Tally& tally = tallies[property.key];
                if (tally.alike == 0) {
                    keys << property.key;
                    tally.json = property.json;
                }
                tally.alike += tally.json == property.json ? 1 : 0;
            }
        }
        std::vector<Row> rows;
        for (const QString& key : std::as_const(keys))
            rows.push_back(
                {key, tallies[key].alike == values.size() ? std::optional(cellFor(tallies[key].json)) : std::nullopt});
        return rows;
    }

    void retype(int row, int column, const QString& typed) override {
        const QString key = *m_rows[row][0];
        if (column == 1)
            set(key, jsonFor(typed));
        else if (has(typed))
            m_link.complain(Tr::tr("The key \"%1\" is given twice in one object. Keep one.").arg(typed));
        else
            edit([&](JsonMembers& properties) {
                for (JsonMember& property : properties)
                    if (property.key == key)
                        property.key = typed;
            });
    }

    int addAfter(int /*row*/) override {
        QString key;
        for (int number = rowCount() + 1; key.isEmpty() || has(key); ++number)
            key = QStringLiteral("key%1").arg(number);
        set(key, jsonFor({}));
        return rowOf(key);
    }

    void remove(int row) override {
        edit([key = *m_rows[row][0]](JsonMembers& properties) {
            properties.removeIf([&](const JsonMember& property) { return property.key == key; });
        });
    }

    int rowOf(const QString& key) const {
        return static_cast<int>(std::ranges::find_if(m_rows, [&](const Row& row) { return row[0] == key; }) -
                                m_rows.begin());
    }
    bool has(const QString& key) const { return rowOf(key) < rowCount(); }

    void set(const QString& key, const QByteArray& json) {
        edit([&](JsonMembers& properties) {
            const auto found =
                std::ranges::find_if(properties, [&](const JsonMember& property) { return property.key == key; });
            (found == properties.end() ? properties.emplace_back() : *found) = {key, json};
        });
    }

    void edit(const std::function<void(JsonMembers&)>& change) {
        m_link.edit<UserData>([&](UserData& data) { change(data.members); });
    }
};

} // namespace

FieldEditor makePropertiesEditor(const FieldInfo& field, const FieldLink& link) {
    return makeTableEditor(field, link, new PropertiesModel(link));
}

} // namespace kekkai
