#pragma once

#include "json.h"
#include "validation.h"

#include <QMap>

namespace kekkai {

// Values of the field tables, to and from JSON.

/// The version of the level, pack and replay formats that this program writes, and the newest that it reads.
constexpr int formatVersion = 1;

/// Collects the keys that Kekkai does not know, to name each in one warning.
class UnknownKeys {
public:
    /// Appends the member to `kept`, ready to be written after others.
    void keep(Json member, QByteArray& kept);
    QStringList warnings() const;

private:
    QMap<QString, int> m_counts;
};

/// Refuses a document of another format, or of a newer version.
void checkFormat(Json document, const char* format);
/// Refuses two members whose keys differ only in letter case.
void refuseRepeats(Json object, std::initializer_list<std::string_view> keys);
/// Keeps each member whose key is not listed, and refuses repeats among those that are.
QByteArray unknownMembers(Json object, std::initializer_list<std::string_view> known, UnknownKeys& unknown);

double numberIn(Json value, Range range, bool whole);
/// Reads a value of the same type as `like`.
Value valueLike(const Value& like, Json value, UnknownKeys& unknown);
void appendValue(QByteArray& out, const Value& value);
void appendKey(QByteArray& out, const char* separator, const char* key);

/// Reads each member of `object` into its field, and gives the others to `other`.
template <class Owner, class Other>
void readFields(Json object, const std::vector<FieldOf<Owner>>& fields, Owner& owner, UnknownKeys& unknown,
                Other other) {
    std::uint64_t seen = 0;
    for (const Json member : object) {
        const auto field =
            std::find_if(fields.begin(), fields.end(), [&](const FieldOf<Owner>& f) { return member.hasKey(f.key); });
        if (field == fields.end()) {
            other(member);
            continue;
        }
        const std::uint64_t bit = std::uint64_t{1} << (field - fields.begin());
        if ((seen & bit) != 0)
            refuseRepeats(object, {field->key});
        seen |= bit;
        field->set(owner, field->template holds<double>() ? numberIn(member, field->range, field->whole)
                                                          : valueLike(field->initial, member, unknown));
    }
    for (size_t i = 0; i < fields.size(); ++i)
        if (fields[i].required && (seen >> i & 1) == 0)
            object.need(fields[i].key);
}

/// Appends each field that is required or not at its default, with `separator` before it.
template <class Owner>
void appendFields(QByteArray& out, const std::vector<FieldOf<Owner>>& fields, const Owner& owner,
                  const char* separator) {
    for (const FieldOf<Owner>& field : fields) {
        const Value value = field.get(owner);
        if (!field.required && value == field.initial)
            continue;
        appendKey(out, separator, field.key);
        appendValue(out, value);
    }
}

} // namespace kekkai
