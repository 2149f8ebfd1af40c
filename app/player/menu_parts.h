#pragma once

#include "text.h"

#include <QLabel>
#include <QPushButton>

namespace kekkai {

// The pieces that the game's screens are made of.

QString gameStyleSheet();
/// Enter presses it too.
QPushButton* menuButton(Phrase text, const std::function<void()>& action);
QLabel* heading(Phrase text);
/// Lays `content` out in the middle of `screen`, no wider than `width`.
void centreIn(QWidget* screen, QLayout* content, int width);

} // namespace kekkai
