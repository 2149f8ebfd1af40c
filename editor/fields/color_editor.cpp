#include "color_picker.h"
#include "entry.h"
#include "field_editor.h"
#include "icon_button.h"

#include <QGridLayout>
#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace kekkai {

namespace {

/// Struck through for none.
QIcon swatchOf(std::optional<Color> color) {
    QPixmap swatch(32, 32);
    swatch.fill(color ? QColor::fromRgba(*color) : Qt::transparent);
    QPainter painter(&swatch);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::gray, 3));
    painter.drawRect(swatch.rect());
    if (!color)
        painter.drawLine(swatch.rect().bottomLeft(), swatch.rect().topRight());
    return swatch;
}

} // namespace

/// A swatch that unfolds a picker under it, and the colour as text.
FieldEditor makeColorEditor(const FieldInfo& field, const FieldLink& link) {
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    auto* row = new QHBoxLayout;
    column->setContentsMargins({});
    column->setSpacing(0);
    row->setSpacing(4);
    auto* unfold = new QToolButton;
    unfold->setObjectName(field.keyText() + QStringLiteral("Swatch"));
    unfold->setAccessibleName(Tr::tr("%1: %2").arg(field.label.text(), Tr::tr("Pick a colour")));
    unfold->setToolTip(Tr::tr("Pick a colour"));
    unfold->setCheckable(true);
    auto* entry = new Entry(*link.typing);
    entry->setObjectName(field.keyText());
    entry->setAccessibleName(field.label.text());
    row->addWidget(unfold);
    row->addWidget(entry, 1);
    QToolButton* reset =
        addIconButton(row, Icon::Remove, Tr::later("Use the default colour"), [link] { link.set(Tint{}); });
    auto* picker = new ColorPicker;
    picker->setObjectName(field.keyText() + QStringLiteral("Picker"));
    picker->hide();
    column->addLayout(row);
    column->addWidget(picker);

    QObject::connect(unfold, &QToolButton::toggled, picker, [=](bool open) {
        picker->setSwatches(link.colors());
        picker->setVisible(open);
    });
    QObject::connect(picker, &ColorPicker::dragged, picker, [link](const QColor& color) {
        link.alter([&](const Value& /*old*/) { return Tint{color.rgba()}; }, FieldLink::How::Preview);
    });
    QObject::connect(picker, &ColorPicker::released, picker, [=](bool kept) {
        link.endPreview(kept);
        picker->setSwatches(link.colors());
        link.done();
    });
    QObject::connect(entry, &Entry::done, entry, link.done);
    QObject::connect(entry, &Entry::submitted, entry, [link](const QString& typed) {
        const QString text = typed.normalized(QString::NormalizationForm_KC).trimmed();
        const QColor color = QColor::fromString(QColor::isValidColorName(text) ? text : u'#' + text);
        if (text.isEmpty() || color.isValid())
            link.set(text.isEmpty() ? Tint{} : Tint{color.rgba()});
        else
            link.complain(Tr::tr("Give a colour such as #ffb020, or with its alpha first, #80ffb020."));
    });
    return {nullptr, holder, false, [=](Values values) {
                const std::optional<Color> rgba =
                    values.size() > 1 ? std::nullopt : std::get<Tint>(values.front()).rgba;
                const QColor color = QColor::fromRgba(rgba.value_or(0xffffffff));
                unfold->setIcon(swatchOf(rgba));
                entry->present(
                    values.size() > 1
                        ? std::nullopt
                        : std::optional(rgba ? color.name(color.alpha() == 255 ? QColor::HexRgb : QColor::HexArgb)
                                             : QString()));
                if (values.size() == 1)
                    entry->setPlaceholderText(Tr::tr("Default"));
                picker->present(color);
                reset->setEnabled(rgba || values.size() > 1);
            }};
}

} // namespace kekkai
