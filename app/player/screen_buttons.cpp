#include "screen_buttons.h"

#include "icons.h"
#include "retranslate.h"

#include <QGridLayout>
#include <QToolButton>

namespace kekkai {

namespace {

QToolButton* padButton(Icon picture, Phrase name, int side = padButtonSide) {
    auto* button = new QToolButton;
    button->setObjectName(name.source);
    button->setIcon(icon(picture));
    button->setIconSize({side / 2, side / 2});
    button->setFixedSize(side, side);
    button->setFocusPolicy(Qt::NoFocus);
    describe(button, name);
    return button;
}

QToolButton* holding(QToolButton* button, GameView* view, Key key) {
    QObject::connect(button, &QToolButton::pressed, view, [=] { view->hold(key, true); });
    QObject::connect(button, &QToolButton::released, view, [=] { view->hold(key, false); });
    return button;
}

} // namespace

QWidget* makeDirectionPad(GameView& view) {
    auto* pad = new QWidget;
    auto* grid = new QGridLayout(pad);
    grid->setContentsMargins(0, 0, 0, 24);
    grid->setSpacing(0);
    grid->addWidget(holding(padButton(Icon::Up, Tr::later("Up")), &view, Key::Up), 0, 1);
    grid->addWidget(holding(padButton(Icon::Left, Tr::later("Left")), &view, Key::Left), 1, 0);
    grid->addWidget(holding(padButton(Icon::Right, Tr::later("Right")), &view, Key::Right), 1, 2);
    grid->addWidget(holding(padButton(Icon::Down, Tr::later("Down")), &view, Key::Down), 2, 1);
    return pad;
}

QWidget* makeActionButton(GameView& view) {
    return holding(padButton(Icon::Action, Tr::later("Action"), 80), &view, Key::Action);
}

QWidget* makePauseButton(const std::function<void()>& onClick) {
    QToolButton* button = padButton(Icon::Pause, Tr::later("Pause"));
    QObject::connect(button, &QToolButton::clicked, button, onClick);
    return button;
}

} // namespace kekkai
