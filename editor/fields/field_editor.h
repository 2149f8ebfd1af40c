#pragma once

#include "field.h"
#include "typing.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>

#include <span>

namespace kekkai {

/// What a field's editor does to whatever owns the field: the selected actors, or the level.
struct FieldLink {
    /// From each owner's own value to its new one.
    using Alter = std::function<Value(const Value&)>;
    enum class How { Commit, Step, Preview };

    Typing* typing = nullptr;
    std::function<void(const Alter&, How)> alter;
    std::function<void(bool kept)> endPreview;
    std::function<void(const QString&)> complain;
    std::function<void()> done;
    std::function<QStringList()> flagNames;     ///< To complete what is typed.
    std::function<std::vector<Color>()> colors; ///< Those that the level uses.
    std::function<void(Medium)> chooseFile;     ///< Asks for one, and sets the field to it.

    void set(const Value& value) const {
        alter([&](const Value& /*old*/) { return value; }, How::Commit);
    }
    template <class Type>
    void edit(const std::function<void(Type&)>& change) const {
        alter(
            [&](Value value) {
                change(std::get<Type>(value));
                return value;
            },
            How::Commit);
    }
};

/// A field's value for each of its owners, with runs of the same one given once. It is never empty.
using Values = std::span<const Value>;

/// What `part` gives for them all, if it gives the same.
template <class Type, class Part>
auto common(Values values, Part part) {
    const auto first = part(std::get<Type>(values.front()));
    const bool alike =
        std::ranges::all_of(values, [&](const Value& value) { return part(std::get<Type>(value)) == first; });
    return alike ? std::optional(first) : std::nullopt;
}

struct FieldEditor {
    QWidget* label = nullptr;
    QWidget* control = nullptr;
    bool wide = false; ///< The control goes under its label, and not beside it.
    std::function<void(Values)> present;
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
FieldEditor makeFieldEditor(const FieldInfo& field, const FieldLink& link);
FieldEditor makeTermsEditor(const FieldInfo& field, const FieldLink& link);
FieldEditor makeMessagesEditor(const FieldInfo& field, const FieldLink& link);
FieldEditor makePointsEditor(const FieldInfo& field, const FieldLink& link);
FieldEditor makePropertiesEditor(const FieldInfo& field, const FieldLink& link);

FieldEditor makeColorEditor(const FieldInfo& field, const FieldLink& link);
FieldEditor makeFileEditor(const FieldInfo& field, const FieldLink& link);

/// Empty if the user declines.
QString askForArt(QWidget* parent, Medium medium, const std::optional<QDir>& folder);

} // namespace kekkai
