#pragma once

#include "vec.h"

#include <QLabel>

#include <optional>

namespace kekkai {

/// A number as people type one: with full-width digits, a decimal comma, or a unit after it.
std::optional<double> parseNumber(const QString& typed);
/// Two numbers, parted by a comma, a semicolon or a space.
std::optional<Vec2> parsePoint(const QString& typed);

/// A label that can be dragged sideways to change the number beside it.
class ScrubLabel : public QLabel {
    Q_OBJECT

public:
    explicit ScrubLabel(const QString& text);
    void drop();

Q_SIGNALS:
    void began();
    /// Since the press.
    void scrubbed(int steps);
    void ended(bool kept);

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    std::optional<double> m_pressedX;
};

} // namespace kekkai
