#include "field_editor.h"

#include "dialogs.h"
#include "entry.h"
#include "icons.h"
#include "retranslate.h"
#include "scrub_label.h"
#include "transform.h"
#include "typed_numbers.h"
#include "validation.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>

namespace kekkai {

namespace {

QString symbolOf(Unit unit) {
    const std::array<QString, 8> symbols{"", "px", "°", Tr::tr("s"), Tr::tr("px/s"), Tr::tr("°/s"), "%", "×"};
    return symbols[static_cast<int>(unit)];
}

template <class Control, class... Arguments>
Control* named(const FieldInfo& field, Arguments&... arguments) {
    auto* control = new Control(arguments...);
    control->setObjectName(field.keyText());
    control->setAccessibleName(field.label.text());
    return control;
}

Entry* entryFor(const FieldInfo& field, const FieldLink& link) {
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

template <OneOf<double, int> Number>
FieldEditor editorFor(Number /*like*/, const FieldInfo& field, const FieldLink& link) {
    Entry* entry = entryFor(field, link);
    auto* label = new ScrubLabel(field.label.text());
    label->setToolTip(Tr::tr("Drag sideways to change \"%1\"").arg(field.keyText()));
    label->setBuddy(entry);
    const auto stepBy = [field, link](int steps, FieldLink::How how) {
        link.alter(
            [&](const Value& old) {
                return static_cast<Number>(std::clamp(tidy(std::get<Number>(old) + steps * field.range.step),
                                                      field.range.least, field.range.most));
            },
            how);
    };
    QObject::connect(entry, &Entry::submitted, entry, [field, link](const QString& text) {
        const auto number = parseNumber(text);
        if (!number)
            return link.complain(Tr::tr("\"%1\" is not a number.").arg(text));
        constexpr bool whole = std::is_same_v<Number, int>;
        if (!numberFault(field.key, *number, field.range, whole))
            return link.set(static_cast<Number>(*number));
        const QString rule =
            whole ? Tr::tr("%1 must be a whole number from %2 to %3.") : Tr::tr("%1 must be from %2 to %3.");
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
    return {label, holder, false, [=](Values values) { entry->present(common<Number>(values, numberText)); }};
}

template <OneOf<bool> Flag>
FieldEditor editorFor(Flag /*like*/, const FieldInfo& field, const FieldLink& link) {
    auto* box = named<QCheckBox>(field);
    QObject::connect(box, &QCheckBox::clicked, box, [=] { link.set(box->checkState() != Qt::Unchecked); });
    return {nullptr, box, false, [=](Values values) {
                box->setCheckState(common<bool>(values, [](bool on) {
                                       return on ? Qt::Checked : Qt::Unchecked;
                                   }).value_or(Qt::PartiallyChecked));
                box->setTristate(values.size() > 1);
            }};
}

FieldEditor editorFor(const QString& /*like*/, const FieldInfo& field, const FieldLink& link) {
    Entry* entry = entryFor(field, link);
    QObject::connect(entry, &Entry::submitted, entry, [link](const QString& text) { link.set(text); });
    return {nullptr, entry, false, [=](Values values) { entry->present(common<QString>(values, std::identity())); }};
}

FieldEditor editorFor(const Text& /*like*/, const FieldInfo& field, const FieldLink& link) {
    auto* holder = new QWidget;
    auto* grid = new QGridLayout(holder);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    std::vector<std::pair<Entry*, QString Text::*>> entries;
    for (QString Text::* language : {&Text::en, &Text::ja}) {
        Entry* entry = entries.emplace_back(entryFor(field, link), language).first;
        auto* tag = new QLabel(language == &Text::en ? QStringLiteral("EN") : QStringLiteral("JA"));
        tag->setForegroundRole(QPalette::PlaceholderText);
        entry->setObjectName(field.keyText() + tag->text());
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

FieldEditor editorFor(const Tint& /*like*/, const FieldInfo& field, const FieldLink& link) {
    return makeColorEditor(field, link);
}

FieldEditor editorFor(const FileRef& /*like*/, const FieldInfo& field, const FieldLink& link) {
    return makeFileEditor(field, link);
}

FieldEditor editorFor(const Tiles& /*like*/, const FieldInfo& field, const FieldLink& /*link*/) {
    auto* label = named<QLabel>(field);
    const auto sizeOf = [](const Tiles& tiles) {
        return tiles.grid ? QStringLiteral("%1 × %2").arg(tiles.grid->columns).arg(tiles.grid->rows) : QString();
    };
    return {nullptr, label, false,
            [=](Values values) { label->setText(common<Tiles>(values, sizeOf).value_or(Tr::tr("Mixed"))); }};
}

/// An import makes the link, so this only shows and clears it.
FieldEditor editorFor(const MapLink& /*like*/, const FieldInfo& field, const FieldLink& link) {
    auto* button = named<QPushButton>(field);
    button->setToolTip(Tr::tr("Forget the map, which can then not be reimported"));
    button->setIcon(icon(Icon::Remove));
    QObject::connect(button, &QPushButton::clicked, button, [link] { link.set(MapLink()); });
    return {nullptr, button, false, [=](Values values) {
                button->setText(plainMenuText(QFileInfo(std::get<MapLink>(values.front()).path).fileName().left(30)));
            }};
}

/// Codes are added from the Problems dock, so this only shows and clears them.
FieldEditor editorFor(const QStringList& /*like*/, const FieldInfo& field, const FieldLink& link) {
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

template <Keyword Enum>
FieldEditor editorFor(Enum like, const FieldInfo& field, const FieldLink& link) {
    auto* box = named<QComboBox>(field);
    box->setPlaceholderText(Tr::tr("Mixed"));
    for (const Choice& choice : choicesOf(like))
        box->addItem(choice.label.text());
    QObject::connect(box, &QComboBox::activated, box, [link](int index) { link.set(static_cast<Enum>(index)); });
    return {nullptr, box, false, [=](Values values) {
                box->setCurrentIndex(values.size() > 1 ? -1 : static_cast<int>(std::get<Enum>(values.front())));
            }};
}

FieldEditor editorFor(const ActorRef& /*like*/, const FieldInfo& field, const FieldLink& link) {
    Entry* entry = entryFor(field, link);
    QObject::connect(entry, &Entry::submitted, entry, [link](const QString& text) {
        const auto id = parseNumber(text.normalized(QString::NormalizationForm_KC).remove(u'#'));
        if (text.trimmed().isEmpty())
            link.set(ActorRef{});
        else if (id && !numberFault({}, *id, {0, limits::wholeNumber}, true))
            link.set(ActorRef{static_cast<ActorId>(*id)});
        else
            link.complain(Tr::tr("Give an actor's id, such as #12."));
    });
    const auto textOf = [](const ActorRef& reference) {
        return reference.id ? u'#' + QString::number(*reference.id) : QString();
    };
    return {nullptr, entry, false, [=](Values values) { entry->present(common<ActorRef>(values, textOf)); }};
}

FieldEditor editorFor(const Terms& /*like*/, const FieldInfo& field, const FieldLink& link) {
    return makeTermsEditor(field, link);
}

FieldEditor editorFor(const Points& /*like*/, const FieldInfo& field, const FieldLink& link) {
    return makePointsEditor(field, link);
}

FieldEditor editorFor(const Messages& /*like*/, const FieldInfo& field, const FieldLink& link) {
    return makeMessagesEditor(field, link);
}

FieldEditor editorFor(const UserData& /*like*/, const FieldInfo& field, const FieldLink& link) {
    return makePropertiesEditor(field, link);
}

} // namespace

ListHeading::ListHeading(Phrase name) : name(name), widget(new QWidget), row(rowIn(widget)), title(new QLabel) {
    row->addWidget(title, 1);
}

void ListHeading::present(bool alike) const {
    title->setText(alike ? name.text() : Tr::tr("%1 (%2)").arg(name.text(), Tr::tr("Mixed")));
    widget->setEnabled(alike);
}

FieldEditor makeFieldEditor(const FieldInfo& field, const FieldLink& link) {
    FieldEditor editor = std::visit([&](const auto& like) { return editorFor(like, field, link); }, field.initial);
    if (!editor.label)
        editor.label = new QLabel(field.label.text());
    return editor;
}

} // namespace kekkai
