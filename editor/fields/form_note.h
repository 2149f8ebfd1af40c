#pragma once

#include <QLabel>

namespace kekkai {

/// Faint words that wrap, for a form. It keeps from its layout that its height depends on its width, since Qt 6.4's
/// QFormLayout then writes out of bounds once a row is hidden.
class FormNote : public QLabel {
public:
    FormNote() {
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setForegroundRole(QPalette::PlaceholderText);
    }

    bool hasHeightForWidth() const override { return false; }
    QSize sizeHint() const override { return {0, heightForWidth(width())}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QLabel::resizeEvent(event);
        updateGeometry();
    }
};

} // namespace kekkai
