#include "retranslate.h"

#include <QLabel>

namespace kekkai {

LanguageNotifier& LanguageNotifier::instance() {
    static LanguageNotifier notifier;
    return notifier;
}

void onLanguage(QObject* owner, const std::function<void()>& retranslate) {
    retranslate();
    QObject::connect(&LanguageNotifier::instance(), &LanguageNotifier::changed, owner, retranslate);
}

QLabel* plainLabel() {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QLabel* plainLabel(Phrase text) {
    auto* label = labelled<QLabel>(text);
    label->setTextFormat(Qt::PlainText);
    return label;
}

void describe(QWidget* control, Phrase name) {
    onLanguage(control, [=] {
        control->setAccessibleName(name.text());
        control->setToolTip(name.text());
    });
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : QStringLiteral("<qt>") + text.toHtmlEscaped();
}

QString plainMenuText(QString text) {
    return text.replace(u'&', QStringLiteral("&&")).replace(u'\t', u' ');
}

} // namespace kekkai
