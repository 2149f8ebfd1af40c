#pragma once

#include "asset.h"

namespace kekkai {

// A picture or a sound for a browser, with nothing but its content. Programs note paths and users' names in the rest.

/// A PNG or a JPEG that looks as the picture does here. It must be one that can be decoded.
QByteArray barePicture(const Asset& picture);
QByteArray bareSound(const Asset& sound);

} // namespace kekkai
