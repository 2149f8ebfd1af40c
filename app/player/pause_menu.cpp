#include "pause_menu.h"

#include "menu_parts.h"
#include "retranslate.h"

#include <QBoxLayout>

namespace kekkai {

PauseMenu::PauseMenu() : m_title(heading(Tr::later("Paused"))), m_detail(plainLabel()) {
    setObjectName(QStringLiteral("panel"));
    constexpr int textWidth = 340;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(32, 24, 32, 28);
    column->setSpacing(8);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(m_title);
    column->addWidget(m_detail, 0, Qt::AlignHCenter);
    m_detail->setObjectName(QStringLiteral("detail"));
    m_detail->setAlignment(Qt::AlignCenter);
    m_detail->setFixedWidth(textWidth);
    m_title->setMinimumWidth(textWidth);
}

void PauseMenu::offer(Phrase text, const std::function<bool()>& when, const std::function<void()>& action) {
    m_choices.push_back({menuButton(text, action), when});
    layout()->addWidget(m_choices.back().button);
}

void PauseMenu::present(const QString& title, const QStringList& lines) {
    m_title->setText(title);
    m_detail->setText(lines.join(u'\n'));
    m_detail->setVisible(!lines.empty());
    for (const Choice& choice : m_choices)
        choice.button->setVisible(choice.isOffered());
}

void PauseMenu::focusFirstChoice() {
    for (const Choice& choice : m_choices)
        if (choice.isOffered())
            return choice.button->setFocus();
}

} // namespace kekkai
