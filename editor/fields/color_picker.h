#pragma once

#include "style.h"

#include <QColor>
#include <QWidget>

namespace kekkai {

/// A square of shades, bars for hue and alpha, and a row of colours that are at hand.
class ColorPicker : public QWidget {
    Q_OBJECT

public:
    enum Part { Shades, Hues, Alphas, Swatches };

    ColorPicker();

    /// It leaves alone what is being dragged.
    void present(const QColor& color);
    void setSwatches(std::vector<Color> colors);
    QRect rectOf(Part part) const;
    /// Ends a drag, with no signal.
    void drop() { m_held.reset(); }

Q_SIGNALS:
    void dragged(const QColor& color);
    void released(bool kept);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRect swatchAt(int index) const;
    QColor color() const { return QColor::fromHsvF(m_hue, m_saturation, m_value, m_alpha); }
    void take(const QColor& color);

    // A grey has no hue, so the parts are kept as they were last set.
    float m_hue = 0;
    float m_saturation = 0;
    float m_value = 1;
    float m_alpha = 1;
    std::vector<Color> m_swatches;
    std::optional<Part> m_held;
};

} // namespace kekkai
