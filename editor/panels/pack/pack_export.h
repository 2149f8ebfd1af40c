#pragma once

#include "workspace.h"

#include <QWidget>

namespace kekkai {

/// Asks where to, proves every level, says what is wrong, and only then writes the open pack as one file.
void exportOpenPack(QWidget* parent, Workspace& workspace);

} // namespace kekkai
