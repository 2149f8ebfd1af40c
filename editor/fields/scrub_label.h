#pragma once

#include <QLabel>

#include <optional>

namespace kekkai {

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
