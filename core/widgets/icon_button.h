#pragma once

#include "icons.h"
#include "text.h"

#include <QBoxLayout>
#include <QToolButton>

namespace kekkai {

QToolButton* addIconButton(QBoxLayout* row, Icon which, Phrase name, const std::function<void()>& action);

} // namespace kekkai
