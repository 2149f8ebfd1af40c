#pragma once

#include "text.h"

#include <QObject>

#include <functional>

class QAbstractButton;
class QLabel;

namespace kekkai {

class LanguageNotifier : public QObject {
    Q_OBJECT

public:
    static LanguageNotifier& instance();

Q_SIGNALS:
    void changed();
};

/// Runs `retranslate` now, and after each change of language for as long as `owner` lives.
void onLanguage(QObject* owner, const std::function<void()>& retranslate);

/// A label that wraps, and shows whatever it is given as text and never as markup.
QLabel* plainLabel();
QLabel* plainLabel(Phrase text);
/// Names a control for screen readers and in its tool tip.
void describe(QWidget* control, Phrase name);
/// Users' text, made safe for a tool tip, which Qt would otherwise read as HTML.
QString plainToolTip(const QString& text);
/// Users' text, made safe for a menu or a tab, where Qt reads & and tabs.
QString plainMenuText(QString text);

template <class Button>
Button* labelled(Phrase text) {
    auto* button = new Button;
    onLanguage(button, [=] { button->setText(text.text()); });
    return button;
}

} // namespace kekkai
