#include "widget_style.h"

#include "icons.h"
#include "palette.h"

#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QProxyStyle>
#include <QScrollBar>
#include <QStyleOption>
#include <QToolTip>

namespace kekkai {

namespace {

class EditorStyle : public QProxyStyle {
public:
    using QProxyStyle::polish;
    using QProxyStyle::QProxyStyle;

    /// The wheel changes only a field that has the focus, and otherwise scrolls what the field is in.
    void polish(QWidget* widget) override {
        QProxyStyle::polish(widget);
        if (!qobject_cast<QComboBox*>(widget) && !qobject_cast<QAbstractSpinBox*>(widget) &&
            (!qobject_cast<QAbstractSlider*>(widget) || qobject_cast<QScrollBar*>(widget)))
            return;
        if (widget->focusPolicy() == Qt::WheelFocus)
            widget->setFocusPolicy(Qt::StrongFocus);
        widget->installEventFilter(this);
    }
    bool eventFilter(QObject* field, QEvent* event) override {
        if (event->type() != QEvent::Wheel || static_cast<QWidget*>(field)->hasFocus())
            return false;
        event->ignore();
        return true;
    }

    /// Five tabs must fit under a panel.
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
        return metric == PM_TabBarTabHSpace ? 14 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    /// Embossed text and black icons are made for a light palette.
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override {
        return hint == SH_EtchDisabledText || hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, answer);
    }

    /// Fusion outlines a check box in a darker shade of the window, which a dark palette all but hides.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton)
            return QProxyStyle::drawPrimitive(element, option, painter, widget);
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        QStyleOptionButton lighter = button ? *button : QStyleOptionButton();
        lighter.QStyleOption::operator=(*option);
        lighter.palette.setColor(QPalette::Window, QColor(0xa0, 0xaa, 0xc8));
        QProxyStyle::drawPrimitive(element, &lighter, painter, widget);
    }
};

} // namespace

void applyWidgetStyle(BaseStyle base) {
    QApplication::setStyle(
        new EditorStyle(base == BaseStyle::Fusion ? QStringLiteral("Fusion") : QApplication::style()->name()));
    QPalette colors(QColor(0x30, 0x36, 0x48), QColor(0x21, 0x25, 0x32));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        colors.setColor(role, palette::text);
        colors.setColor(QPalette::Disabled, role, QColor(0x6b, 0x73, 0x8a));
    }
    colors.setColor(QPalette::Base, QColor(0x14, 0x17, 0x21));
    colors.setColor(QPalette::AlternateBase, QColor(0x1a, 0x1e, 0x2a));
    colors.setColor(QPalette::ToolTipBase, palette::ground);
    colors.setColor(QPalette::PlaceholderText, palette::faintText);
    colors.setColor(QPalette::Highlight, QColor(0x2b, 0x6c, 0xc4));
    colors.setColor(QPalette::HighlightedText, Qt::white);
    colors.setColor(QPalette::Link, palette::checkpoint);
    QApplication::setPalette(colors);
    QToolTip::setPalette(colors);
    QApplication::setWindowIcon(icon(Icon::Application));
}

} // namespace kekkai
