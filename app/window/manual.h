#pragma once

#include <QMainWindow>

namespace kekkai {

/// In a panel beside the canvas. `page` has no suffix, and is shown in Japanese where there is such a version.
void showManual(QMainWindow& editor, const QString& page);

} // namespace kekkai
