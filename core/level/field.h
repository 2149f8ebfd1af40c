#pragma once

#include "level_limits.h"
#include "role.h"

namespace kekkai {

enum class Unit { None, Pixels, Degrees, Seconds, PixelsPerSecond, DegreesPerSecond, Percent, Times };

struct Range {
    double least = -limits::coordinate;
    double most = limits::coordinate;
    double step = 1; ///< For the arrow keys and scrubbing.
};

/// When a field is in a file.
enum class Stored { UnlessDefault, Always, Required };
/// Which object of a file a field is in: its owner's own, or the header's "rules".
enum class Section { Top, Rules };
/// When the inspector lists a field.
enum class Listed { Always, WhenSet, Never };

/// What a FileRef leads to. A texture is a picture or a built-in pattern, and music a sound or a built-in tune.
enum class Medium { Picture, Texture, Music };

/// What a field is, whoever owns it.
struct FieldInfo {
    std::string_view key;
    Phrase label;
    Value initial; ///< The default. It also tells the field's kind.
    Unit unit = Unit::None;
    Range range = {};
    Stored stored = Stored::UnlessDefault;
    Listed listed = Listed::Always;
    Section section = Section::Top;
    std::optional<Mode> onlyIn = {}; ///< In another mode it has no effect, and is not listed.
    int role = -1;
    int since = 1;               ///< The version of the format that gave its key this meaning.
    Range items = {0, infinity}; ///< For points: how many.
    Medium medium = Medium::Picture;
    bool isStyle = false; ///< It is copied with the style.
    bool negates = true;  ///< For terms: whether one may be that a flag is off.

    QString keyText() const { return QString::fromLatin1(key.data(), std::ssize(key)); }
    template <class Type>
    bool holds() const {
        return std::holds_alternative<Type>(initial);
    }
    template <class Type>
    bool has(RoleOf<Type> wanted) const {
        return role == wanted.index;
    }
};

template <class Owner, class Type>
struct Accessor {
    const Type& (*view)(const Owner&) = nullptr;
    Type& (*edit)(Owner&) = nullptr;
};

template <class Owner, class Kinds>
struct AnyAccessor;
template <class Owner, class... Types>
struct AnyAccessor<Owner, std::variant<Types...>> {
    using Type = std::variant<Accessor<Owner, Types>...>;
};

template <class Owner>
using RoleAccessor = typename AnyAccessor<Owner, std::variant<Vec2, Points, double, bool>>::Type;

/// One row of a table that JSON, the schema, Tiled's properties, the inspector and validation all read.
template <class Owner>
struct FieldOf : FieldInfo {
    typename AnyAccessor<Owner, Value>::Type accessor;
    RoleAccessor<Owner> roleAccessor = {}; ///< For either half of a point, the whole of it.

    void (*afterEdit)(Owner&) = nullptr;     ///< Adjusts its other fields when the designer has changed this one.
    bool (*matters)(const Owner&) = nullptr; ///< If not, the inspector leaves it out while it is at its default.

    /// Calls `visit` with the owner's value, as its own kind.
    template <class Visit>
    auto view(const Owner& owner, Visit visit) const {
        return std::visit([&](const auto& access) { return visit(access.view(owner)); }, accessor);
    }
    template <class Visit>
    void edit(Owner& owner, Visit visit) const {
        std::visit([&](const auto& access) { visit(access.edit(owner)); }, accessor);
    }

    Value get(const Owner& owner) const {
        return view(owner, []<class Type>(const Type& value) { return Value(std::in_place_type<Type>, value); });
    }
    void set(Owner& owner, const Value& value) const {
        edit(owner, [&]<class Type>(Type& held) { held = std::get<Type>(value); });
    }
};

/// Fields in order. A list of tables is the table of all their fields.
template <class Owner>
struct FieldTable : std::vector<FieldOf<Owner>> {
    FieldTable() = default;
    FieldTable(std::initializer_list<FieldTable> parts) {
        for (const FieldTable& part : parts)
            this->insert(this->end(), part.begin(), part.end());
    }

    /// Takes the defaults from an owner that has them.
    FieldTable withDefaults(const Owner& owner) && {
        for (FieldOf<Owner>& field : *this)
            field.initial = field.get(owner);
        return std::move(*this);
    }
    const FieldOf<Owner>* find(std::string_view key) const {
        const auto found = std::ranges::find_if(*this, [&](const FieldInfo& field) { return field.key == key; });
        return found == this->end() ? nullptr : &*found;
    }
};

/// The rows of one member, as they are being described: one, or for a point, its x and its y.
template <class Owner, class Type>
class MemberFields {
public:
    explicit MemberFields(Accessor<Owner, Type> whole) : m_whole(whole) {}
    operator FieldTable<Owner>() const { return m_rows; }

    template <class Part>
    MemberFields& add(std::string_view key, Phrase label, Accessor<Owner, Part> accessor) {
        m_rows.push_back({{key, label, Part{}}, accessor});
        return *this;
    }
    MemberFields& in(Unit unit, Range range = {}) { return set(&FieldInfo::unit, unit).set(&FieldInfo::range, range); }
    MemberFields& stored(Stored when) { return set(&FieldInfo::stored, when); }
    MemberFields& listed(Listed when) { return set(&FieldInfo::listed, when); }
    MemberFields& inRules() { return set(&FieldInfo::section, Section::Rules); }
    MemberFields& onlyIn(Mode mode) { return set(&FieldInfo::onlyIn, mode); }
    MemberFields& since(int version) { return set(&FieldInfo::since, version); }
    MemberFields& afterEdit(void (*adjust)(Owner&)) { return set(&FieldOf<Owner>::afterEdit, adjust); }
    MemberFields& mattersIf(bool (*test)(const Owner&)) { return set(&FieldOf<Owner>::matters, test); }
    MemberFields& items(Range count) { return set(&FieldInfo::items, count); }
    MemberFields& of(Medium medium) { return set(&FieldInfo::medium, medium); }
    MemberFields& asStyle() { return set(&FieldInfo::isStyle, true); }
    MemberFields& namesOnly() { return set(&FieldInfo::negates, false); }
    MemberFields& as(RoleOf<Type> role) {
        return set(&FieldInfo::role, role.index).set(&FieldOf<Owner>::roleAccessor, m_whole);
    }

private:
    template <class Member, class Setting>
    MemberFields& set(Member member, const Setting& setting) {
        for (FieldOf<Owner>& row : m_rows)
            row.*member = setting;
        return *this;
    }

    Accessor<Owner, Type> m_whole;
    FieldTable<Owner> m_rows;
};

/// Finds the struct that has a member, within its owner. An actor has its own way.
template <class Owner>
struct Holders {
    template <class Holder>
    static const Holder& view(const Owner& owner) {
        return owner;
    }
    template <class Holder>
    static Holder& edit(Owner& owner) {
        return owner;
    }
};

template <class Owner, auto member>
struct MemberOf;
template <class Owner, class Holder, class Type, Type Holder::* member>
struct MemberOf<Owner, member> {
    static const Type& view(const Owner& owner) { return Holders<Owner>::template view<Holder>(owner).*member; }
    static Type& edit(Owner& owner) { return Holders<Owner>::template edit<Holder>(owner).*member; }
    static constexpr Accessor<Owner, Type> whole{view, edit};

    template <double Vec2::* axis>
    static Accessor<Owner, double> half() {
        return {[](const Owner& owner) -> const double& { return view(owner).*axis; },
                [](Owner& owner) -> double& { return edit(owner).*axis; }};
    }
};

template <class Owner, auto member>
auto fieldOf(std::string_view key, Phrase label) {
    return MemberFields(MemberOf<Owner, member>::whole).add(key, label, MemberOf<Owner, member>::whole);
}

/// A Vec2 is one field to the code, and two numbers in files and in the inspector.
template <class Owner, auto member>
auto pointFieldOf(std::string_view xKey, Phrase xLabel, std::string_view yKey, Phrase yLabel) {
    using Member = MemberOf<Owner, member>;
    return MemberFields(Member::whole)
        .add(xKey, xLabel, Member::template half<&Vec2::x>())
        .add(yKey, yLabel, Member::template half<&Vec2::y>());
}

} // namespace kekkai
