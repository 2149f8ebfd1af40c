#pragma once

#include "json.h"
#include "validation.h"

#include <QMap>

namespace kekkai {

// Values of the field tables, to and from JSON.

/// Collects the keys that Kekkai does not know, to name each in one warning. Which it knows depends on the version.
class UnknownKeys {
public:
    /// Of the level that is being read.
    int version = std::numeric_limits<int>::max();

    /// Whether a key that has had its meaning since that version has it here. If not, the warning will say so.
    bool allows(std::string_view key, int since);
    void keep(Json member, JsonMembers& kept);
    QStringList warnings() const;

private:
    QMap<QString, int> m_counts;
    QMap<QString, int> m_later; ///< The version that each key needs.
};

/// Refuses two members whose keys differ only in letter case.
void refuseRepeats(Json object, std::initializer_list<std::string_view> keys);
/// Keeps each member whose key is not listed, and refuses repeats among those that are.
JsonMembers unknownMembers(Json object, std::initializer_list<std::string_view> known, UnknownKeys& unknown);
double numberIn(Json value, Range range, bool whole);
Vec2 pointIn(Json value);
void writePair(JsonWriter& out, Vec2 point);
/// Its place among them.
int choiceIn(Json value, std::span<const Choice> choices);

template <Keyword Enum>
Enum keywordIn(Json value) {
    return static_cast<Enum>(choiceIn(value, choicesOf(Enum{})));
}

/// Reads a value of the field's kind, and refuses one that is not sound.
Value readValue(const FieldInfo& field, Json value, UnknownKeys& unknown);
void writeValue(JsonWriter& out, const Value& value);

/// Reads each member of `object` into its field of that section, and gives the others to `other`.
template <class Owner, class Other>
void readFields(Json object, const FieldTable<Owner>& fields, Section section, Owner& owner, UnknownKeys& unknown,
                Other other) {
    std::uint64_t seen = 0;
    for (const Json member : object) {
        const auto field = std::ranges::find_if(
            fields, [&](const FieldInfo& f) { return member.hasKey(f.key) && f.section == section; });
        if (field == fields.end() || (field->since > 1 && !unknown.allows(member.key(), field->since))) {
            other(member);
            continue;
        }
        const std::uint64_t bit = std::uint64_t{1} << (field - fields.begin());
        if ((seen & bit) != 0)
            refuseRepeats(object, {field->key});
        seen |= bit;
        // Nearly every value is a number, and needs no variant.
        if (const auto* number = std::get_if<Accessor<Owner, double>>(&field->accessor))
            number->edit(owner) = numberIn(member, field->range, false);
        else
            field->set(owner, readValue(*field, member, unknown));
    }
    for (size_t i = 0; i < fields.size(); ++i)
        if (fields[i].stored == Stored::Required && fields[i].section == section && (seen >> i & 1) == 0)
            object.need(fields[i].key);
}

template <class Owner>
bool isStored(const FieldOf<Owner>& field, const Owner& owner) {
    return field.stored != Stored::UnlessDefault ||
           field.view(owner, [&]<class Type>(const Type& value) { return value != std::get<Type>(field.initial); });
}

template <class Owner>
void writeField(JsonWriter& out, const FieldOf<Owner>& field, const Owner& owner) {
    if (const auto* number = std::get_if<Accessor<Owner, double>>(&field.accessor)) {
        if (const double value = number->view(owner);
            field.stored != Stored::UnlessDefault || value != std::get<double>(field.initial))
            out.plainKey(field.key).number(value);
    } else if (isStored(field, owner)) {
        writeValue(out.plainKey(field.key), field.get(owner));
    }
}

} // namespace kekkai
