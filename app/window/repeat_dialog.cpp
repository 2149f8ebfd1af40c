#include "repeat_dialog.h"

#include "edits/adding.h"
#include "panels/number_box.h"
#include "tools/picking.h"
#include "tools/snapping.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPushButton>
#include <QRadioButton>

namespace kekkai {

void askToRepeat(QWidget* parent, Document& document, double gridStep) {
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

    const auto point = [=] { return parsePoint((inRow->isChecked() ? step : centre)->text()); };
    const auto validate = [=] {
        const double wanted = parseNumber(count->text()).value_or(0);
        buttons->button(QDialogButtonBox::Ok)
            ->setEnabled(wanted >= 2 && wanted <= limits::actors && wanted == std::floor(wanted) && point() &&
                         Box::around({}, limits::coordinate).contains(*point()));
    };
    QObject::connect(step, &QLineEdit::textEdited, inRow, &QRadioButton::click);
    QObject::connect(centre, &QLineEdit::textEdited, inRing, &QRadioButton::click);
    QObject::connect(inRow, &QRadioButton::toggled, &dialog, validate);
    for (const QLineEdit* field : {count, step, centre})
        QObject::connect(field, &QLineEdit::textChanged, &dialog, validate);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    count->selectAll();
    if (dialog.exec() == QDialog::Accepted)
        (inRow->isChecked() ? repeatInRow : repeatInRing)(
            document, static_cast<int>(parseNumber(count->text()).value()), point().value());
}

} // namespace kekkai
