#pragma once

class QWidget;

namespace kekkai {

/// The volume slider, mute, and a button that plays a sound to test them.
QWidget* makeVolumeControl();

} // namespace kekkai
