#include "field_editor.h"

#include "dialogs.h"
#include "entry.h"
#include "icons.h"
#include "number_box.h"
#include "panel.h"
#include "retranslate.h"
#include "transform.h"
#include "validation.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QPushButton>

namespace kekkai {

namespace {

QString symbolOf(Unit unit) {
    const std::array<QString, 7> symbols{"", "px", "°", Tr::tr("s"), Tr::tr("px/s"), Tr::tr("°/s"), "%"};
    return symbols[static_cast<int>(unit)];
}

template <class Control, class... Arguments>
Control* named(const FieldLook& field, Arguments&... arguments) {
    auto* control = new Control(arguments...);
    control->setObjectName(field.key);
    control->setAccessibleName(field.label.text());
    return control;
}

Entry* entryFor(const FieldLook& field, const FieldLink& link) {
    auto* entry = named<Entry>(field, *link.typing);
    QObject::connect(entry, &Entry::done, entry, link.done);
    return entry;
}

QHBoxLayout* rowIn(QWidget* holder) {
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(4);
    return row;
}

FieldEditor numberEditor(const FieldLook& field, const FieldLink& link) {
    Entry* entry = entryFor(field, link);
    auto* label = new ScrubLabel(field.label.text());
    label->setToolTip(Tr::tr("Drag sideways to change \"%1\"").arg(field.key));
    label->setBuddy(entry);
    const auto stepBy = [field, link](int steps, FieldLink::How how) {
        link.alter(
            [&](const Value& old) {
                return std::clamp(tidy(std::get<double>(old) + steps * field.range.step), field.range.least,
                                  field.range.most);
            },
            how);
    };
    QObject::connect(entry, &Entry::submitted, entry, [field, link](const QString& text) {
        const auto number = parseNumber(text);
        if (!number)
            return link.complain(Tr::tr("\"%1\" is not a number.").arg(text));
        if (!numberFault(field.key, *number, field.range, field.whole))
            return link.set(*number);
        const QString rule =
            field.whole ? Tr::tr("%1 must be a whole number from %2 to %3.") : Tr::tr("%1 must be from %2 to %3.");
        link.complain(rule.arg(field.label.text(), numberText(field.range.least), numberText(field.range.most)));
    });
    QObject::connect(entry, &Entry::stepped, entry, [=](int steps) { stepBy(steps, FieldLink::How::Step); });
    QObject::connect(label, &ScrubLabel::began, entry, link.done);
    QObject::connect(label, &ScrubLabel::scrubbed, entry, [=](int steps) { stepBy(steps, FieldLink::How::Preview); });
    QObject::connect(label, &ScrubLabel::ended, entry, link.endPreview);
    auto* holder = new QWidget;
    auto* unit = new QLabel(symbolOf(field.unit));
    unit->setMinimumWidth(unit->fontMetrics().horizontalAdvance(symbolOf(Unit::PixelsPerSecond)));
    unit->setForegroundRole(QPalette::PlaceholderText);
    rowIn(holder)->addWidget(entry);
    holder->layout()->addWidget(unit);
    return {label, holder, false, [=](Values values) { entry->present(common<double>(values, numberText)); }};
}

FieldEditor flagEditor(const FieldLook& field, const FieldLink& link) {
    auto* box = named<QCheckBox>(field);
    QObject::connect(box, &QCheckBox::clicked, box, [=] { link.set(box->checkState() != Qt::Unchecked); });
    return {nullptr, box, false, [=](Values values) {
                box->setCheckState(common<bool>(values, [](bool on) {
                                       return on ? Qt::Checked : Qt::Unchecked;
                                   }).value_or(Qt::PartiallyChecked));
                box->setTristate(values.size() > 1);
            }};
}

FieldEditor nameEditor(const FieldLook& field, const FieldLink& link) {
    Entry* entry = entryFor(field, link);
    QObject::connect(entry, &Entry::submitted, entry, [link](const QString& text) { link.set(text); });
    return {nullptr, entry, false, [=](Values values) { entry->present(common<QString>(values, std::identity())); }};
}

FieldEditor textEditor(const FieldLook& field, const FieldLink& link) {
    auto* holder = new QWidget;
    auto* grid = new QGridLayout(holder);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    std::vector<std::pair<Entry*, QString Text::*>> entries;
    for (QString Text::*language : {&Text::en, &Text::ja}) {
        Entry* entry = entries.emplace_back(entryFor(field, link), language).first;
        auto* tag = new QLabel(language == &Text::en ? QStringLiteral("EN") : QStringLiteral("JA"));
        tag->setForegroundRole(QPalette::PlaceholderText);
        entry->setObjectName(field.key + tag->text());
        onLanguage(entry, [=] {
            entry->setAccessibleName(field.label.text() + u' ' +
                                     (language == &Text::en ? Tr::tr("English") : Tr::tr("Japanese")));
        });
        grid->addWidget(entry, static_cast<int>(entries.size()), 0);
        grid->addWidget(tag, static_cast<int>(entries.size()), 1);
        QObject::connect(entry, &Entry::submitted, entry,
                         [=](const QString& typed) { link.edit<Text>([&](Text& text) { text.*language = typed; }); });
    }
    return {nullptr, holder, false, [=](Values values) {
                for (const auto& entry : entries)
                    entry.first->present(common<Text>(values, [&](const Text& text) { return text.*entry.second; }));
            }};
}

FieldEditor tintEditor(const FieldLook& field, const FieldLink& link) {
    auto* holder = new QWidget;
    QHBoxLayout* row = rowIn(holder);
    auto* button = named<QPushButton>(field);
    row->addWidget(button, 1);
    QToolButton* reset =
        addIconButton(row, Icon::Remove, Tr::later("Use the default colour"), [link] { link.set(Tint{}); });
    const auto current = std::make_shared<QColor>();
    QObject::connect(button, &QPushButton::clicked, button, [=] {
        // The row may be rebuilt while the dialog is open, and `link` with it.
        const FieldLink kept = link; // NOLINT(performance-unnecessary-copy-initialization)
        QColorDialog dialog(*current, button->window());
        dialog.setWindowTitle(field.label.text());
        if (runDialog(dialog) == QDialog::Accepted)
            kept.set(Tint{dialog.selectedColor().rgba()});
    });
    return {nullptr, holder, false, [=](Values values) {
                const bool mixed = values.size() > 1;
                const std::optional<QRgb> rgba = mixed ? std::nullopt : std::get<Tint>(values.front()).rgba;
                *current = rgba ? QColor::fromRgba(*rgba) : QColor(Qt::white);
                QPixmap swatch(14, 14);
                swatch.fill(*current);
                button->setIcon(rgba ? QIcon(swatch) : QIcon());
                button->setText(rgba ? current->name() : (mixed ? Tr::tr("Mixed") : Tr::tr("Default")));
                reset->setEnabled(rgba || mixed);
            }};
}

/// Codes are added from the Problems dock, so this only shows and clears them.
FieldEditor codesEditor(const FieldLook& field, const FieldLink& link) {
    auto* button = named<QPushButton>(field);
    button->setToolTip(Tr::tr("Show these warnings again"));
    button->setIcon(icon(Icon::Remove));
    QObject::connect(button, &QPushButton::clicked, button, [link] { link.set(QStringList()); });
    return {nullptr, button, false, [=](Values values) {
                button->setText(common<QStringList>(values, [](const QStringList& codes) {
                                    return plainMenuText(codes.join(QStringLiteral(", ")).left(30));
                                }).value_or(Tr::tr("Mixed")));
            }};
}

} // namespace

ListHeading::ListHeading(Phrase name) : name(name), widget(new QWidget), row(rowIn(widget)), title(new QLabel) {
    row->addWidget(title, 1);
}

void ListHeading::present(bool alike) const {
    title->setText(alike ? name.text() : Tr::tr("%1 (%2)").arg(name.text(), Tr::tr("Mixed")));
    widget->setEnabled(alike);
}

FieldEditor makeFieldEditor(const FieldLook& field, const FieldLink& link) {
    const auto is = [&]<class Type>(const Type& /*example*/) { return std::holds_alternative<Type>(field.initial); };
    auto* make = makePointsEditor;
    if (is(UserData{}))
        make = makePropertiesEditor;
    if (is(0.0))
        make = numberEditor;
    if (is(false))
        make = flagEditor;
    if (is(QString()))
        make = nameEditor;
    if (is(Text{}))
        make = textEditor;
    if (is(Texts{}))
        make = makeMessagesEditor;
    if (is(Tint{}))
        make = tintEditor;
    if (is(QStringList()))
        make = codesEditor;
    FieldEditor editor = make(field, link);
    if (!editor.label)
        editor.label = new QLabel(field.label.text());
    return editor;
}

} // namespace kekkai
