#pragma once

#include "asset.h"
#include "file_uses.h"
#include "recording.h"

#include <QImage>

namespace kekkai {

// Pictures and sounds as pixels and samples. Any thread may ask.

struct Picture {
    QImage image; ///< Null if it could not be decoded.
    QSizeF size;  ///< In its own units, which for an SVG are not the image's pixels.
    bool isPixelArt = false;
    QString fault = {};
};
/// It is decoded once, and kept with the asset. An SVG's references to other files are left out.
const Picture& pictureIn(const Asset& asset);

/// Null if it cannot be decoded. Its length is checked first.
std::shared_ptr<const Recording> recordingIn(const Asset& asset);

/// Why it cannot serve. `asset` may be null.
std::optional<QString> faultInFile(const AssetPtr& asset, Medium medium);
/// Gives each picture that was given no width or height the size of its file.
void sizePictures(Level& level);

} // namespace kekkai
