#include "icon_button.h"

#include "retranslate.h"

namespace kekkai {

QToolButton* addIconButton(QBoxLayout* row, Icon which, Phrase name, const std::function<void()>& action) {
    auto* button = new QToolButton;
    button->setIcon(icon(which));
    button->setAutoRaise(true);
    describe(button, name);
    QObject::connect(button, &QToolButton::clicked, button, action);
    row->addWidget(button);
    return button;
}

} // namespace kekkai
