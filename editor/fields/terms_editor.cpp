#include "entry.h"
#include "field_editor.h"
#include "icons.h"
#include "json_fields.h"
#include "json_parser.h"
#include "retranslate.h"
#include "terms.h"

#include <QAction>
#include <QMenu>
#include <QRegularExpression>

namespace kekkai {

namespace {

const QRegularExpression separator(QStringLiteral("[,，、]"));

/// Parted by commas, or as a JSON list where a name has one.
QString lineOf(const Terms& terms) {
    QStringList words;
    for (const Term& term : terms)
        words << textOf(term);
    if (words.filter(separator).empty() && !words.value(0).startsWith(u'['))
        return words.join(QStringLiteral(", "));
    const QString json = QString::fromUtf8(jsonText([&](JsonWriter& out) { writeValue(out, terms); }));
    return terms.size() == 1 ? u'[' + json + u']' : json;
}

Terms termsIn(const QString& line, const FieldInfo& field) {
    UnknownKeys unknown;
    if (line.trimmed().startsWith(u'[') && asJson(line))
        return std::get<Terms>(readValue(field, parseJson(line.toUtf8()), unknown));
    Terms terms;
    for (const QString& word : line.split(separator))
        if (!word.trimmed().isEmpty())
            terms << termOf(word);
    refuseIf(faultIn(field, terms));
    return terms;
}

/// Each of the level's flags, to tick instead of typing.
void offerFlags(QMenu& menu, const FieldInfo& field, const FieldLink& link, const Terms& shown) {
    constexpr int mostOffered = 40;
    for (const bool on : {true, false}) {
        for (const QString& flag : on || field.negates ? link.flagNames().mid(0, mostOffered) : QStringList()) {
            const Term term{flag, on};
            const bool had = shown.contains(term);
            const QString name = plainMenuText(flag);
            QAction* action = menu.addAction(
                field.negates ? (on ? Tr::tr("%1 is on") : Tr::tr("%1 is off")).arg(name) : name, [link, term, had] {
                    link.edit<Terms>([&](Terms& terms) {
                        terms.removeIf([&](const Term& other) { return other.flag == term.flag; });
                        if (!had)
                            terms << term;
                    });
                });
            action->setCheckable(true);
            action->setChecked(had);
        }
        menu.addSeparator();
    }
    if (menu.isEmpty())
        menu.addAction(Tr::tr("None"))->setEnabled(false);
}

} // namespace

FieldEditor makeTermsEditor(const FieldInfo& field, const FieldLink& link) {
    auto* entry = new Entry(*link.typing);
    entry->setObjectName(field.keyText());
    entry->setAccessibleName(field.label.text());
    entry->setToolTip(field.negates ? Tr::tr("Flags, parted by commas. \"!\" before one means off.")
                                    : Tr::tr("Flags, parted by commas."));
    QObject::connect(entry, &Entry::done, entry, link.done);
    QObject::connect(entry, &Entry::submitted, entry, [field, link](const QString& line) {
        try {
            link.set(termsIn(line, field));
        } catch (const FileError& error) {
            link.complain(error.message());
        }
    });
    const auto shown = std::make_shared<Terms>();
    QAction* pick = entry->addAction(icon(Icon::Down), QLineEdit::TrailingPosition);
    pick->setText(Tr::tr("Choose a flag"));
    QObject::connect(pick, &QAction::triggered, entry, [=] {
        link.typing->commit();
        auto* menu = new QMenu(entry);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        offerFlags(*menu, field, link, *shown);
        menu->popup(entry->mapToGlobal(entry->rect().bottomLeft()));
    });
    return {nullptr, entry, false, [=](Values values) {
                *shown = common<Terms>(values, std::identity()).value_or(Terms());
                entry->present(common<Terms>(values, lineOf));
            }};
}

} // namespace kekkai
