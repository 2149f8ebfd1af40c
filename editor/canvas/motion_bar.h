#pragma once

#include "motion_preview.h"

#include <QWidget>

namespace kekkai {

/// Pauses and scrubs the motion preview. It shows only while that is on.
QWidget* makeMotionBar(Workspace& workspace, MotionPreview& preview);

} // namespace kekkai
