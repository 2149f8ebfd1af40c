#pragma once

#include <QWidget>

namespace kekkai {

/// In a window beside the editor. `page` has no suffix, and is shown in Japanese where there is such a version.
void showManual(QWidget& editor, const QString& page);

} // namespace kekkai
