#pragma once

#include "field.h"

#include <QBoxLayout>
#include <QLabel>

namespace kekkai {

/// What a field's editor does to whatever owns the field: the selected actors, or the level.
struct FieldLink {
    /// From each owner's own value to its new one.
    using Alter = std::function<Value(const Value&)>;
    enum class How { Commit, Step, Preview };

    std::function<void(const Alter&, How)> alter;
    std::function<void(bool kept)> endPreview;
    std::function<void(const QString&)> complain;
    std::function<void()> done;

    void set(const Value& value) const {
        alter([&](const Value& /*old*/) { return value; }, How::Commit);
    }
};

/// The part of a table's row that does not depend on its owner.
struct FieldLook {
    const char* key = "";
    Phrase label;
    Unit unit = Unit::None;
    Range range;
    bool whole = false;
    Value initial;

    template <class Owner>
    static FieldLook of(const FieldOf<Owner>& field) {
        return {field.key, field.label, field.unit, field.range, field.whole, field.initial};
    }
};

struct FieldEditor {
    QWidget* label = nullptr;
    QWidget* control = nullptr;
    bool wide = false; ///< The control goes under its label, and not beside it.
    /// Nothing shows as mixed.
    std::function<void(const std::optional<Value>&)> present;
};

/// A list's name, with room for buttons beside it.
struct ListHeading {
    explicit ListHeading(Phrase name);
    /// Lists that differ are marked as mixed, and their buttons are off.
    void present(bool alike) const;

    Phrase name;
    QWidget* widget;
    QHBoxLayout* row;
    QLabel* title;
};

/// The editor for the field's type. Its main control has the field's key as its object name.
FieldEditor makeFieldEditor(const FieldLook& field, const FieldLink& link);
FieldEditor makeMessagesEditor(const FieldLook& field, const FieldLink& link);
/// For a list of points, and for the user's own properties.
FieldEditor makeTableEditor(const FieldLook& field, const FieldLink& link);

} // namespace kekkai
