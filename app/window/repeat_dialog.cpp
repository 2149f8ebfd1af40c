#include "repeat_dialog.h"

#include "dialogs.h"
#include "edits/adding.h"
#include "picking.h"
#include "snapping.h"
#include "typed_numbers.h"
#include "validation.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>

namespace kekkai {

void askToRepeat(QWidget* parent, Workspace& workspace) {
    LevelDocument& document = workspace.current();
    const double gridStep = workspace.options().gridStep;
    const auto propose = [&](std::vector<Actor> copies) {
        document.view.proposed = Level{document.level().header, std::move(copies)}.parts();
        Q_EMIT workspace.viewChanged();
    };
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Repeat"));
    auto* form = new QFormLayout(&dialog);
    const auto addField = [&](QWidget* caption, const char* name, const QString& description, const QString& text) {
        auto* field = new QLineEdit(text);
        field->setObjectName(name);
        field->setAccessibleName(description);
        form->addRow(caption, field);
        return field;
    };
    const double width = boundsOf(document, document.selection()).size().x;
    const Vec2 middle = document.level().header.bounds().centre();
    auto* inRow = new QRadioButton(Tr::tr("In a row, each moved by (x, y)"));
    auto* inRing = new QRadioButton(Tr::tr("In a ring, round the point (x, y)"));
    inRow->setChecked(true);
    QLineEdit* count =
        addField(new QLabel(Tr::tr("How many in all")), "count", Tr::tr("How many in all"), QStringLiteral("4"));
    QLineEdit* step = addField(inRow, "step", inRow->text(),
                               numberText(roundedTo(width + 2 * gridStep, gridStep)) + QStringLiteral(", 0"));
    QLineEdit* centre =
        addField(inRing, "centre", inRing->text(), numberText(middle.x) + QStringLiteral(", ") + numberText(middle.y));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);

    const auto typed = [=]() -> std::optional<Repetition> {
        const auto point = parsePoint((inRow->isChecked() ? step : centre)->text());
        const double wanted = parseNumber(count->text()).value_or(0);
        if (!point || !Box::around({}, limits::coordinate).contains(*point) ||
            numberFault("", wanted, {2, limits::actors}, true))
            return std::nullopt;
        return Repetition{static_cast<int>(wanted), inRing->isChecked(), *point};
    };
    const auto validate = [&] {
        constexpr size_t mostPreviewed = 5000;
        const auto how = typed();
        buttons->button(QDialogButtonBox::Ok)->setEnabled(how.has_value());
        const bool shown = how && how->count * document.wholeSelection().size() <= mostPreviewed;
        propose(shown ? repetitionOf(document, *how) : std::vector<Actor>());
    };
    QObject::connect(step, &QLineEdit::textEdited, inRow, &QRadioButton::click);
    QObject::connect(centre, &QLineEdit::textEdited, inRing, &QRadioButton::click);
    QObject::connect(inRow, &QRadioButton::toggled, &dialog, validate);
    for (const QLineEdit* field : {count, step, centre})
        QObject::connect(field, &QLineEdit::textChanged, &dialog, validate);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    count->selectAll();
    validate();
    // Out of the way of the preview.
    dialog.move(parent->mapToGlobal(QPoint(parent->width() - dialog.sizeHint().width() - 16, 80)));
    const bool accepted = runDialog(dialog) == QDialog::Accepted;
    propose({});
    if (accepted)
        repeatSelection(document, typed().value());
}

} // namespace kekkai
