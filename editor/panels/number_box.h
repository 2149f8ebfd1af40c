#pragma once

#include "vec.h"

#include <QLabel>
#include <QLineEdit>

namespace kekkai {

/// A number as people type one: with full-width digits, a decimal comma, or a unit after it.
std::optional<double> parseNumber(const QString& typed);
/// Two numbers, parted by a comma, a semicolon or a space.
std::optional<Vec2> parsePoint(const QString& typed);

/// A field that reports its text only once the user has changed it and is done: by Enter, by leaving, or by `submit`.
class Entry : public QLineEdit {
    Q_OBJECT

public:
    Entry();
    /// Nothing shows as mixed.
    void present(const std::optional<QString>& text);
    void submit();

Q_SIGNALS:
    void submitted(const QString& text);
    /// 1 or -1 for the arrow keys, and ten times that with Shift.
    void stepped(int steps);
    /// Enter or Escape.
    void done();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString m_presented;
};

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
