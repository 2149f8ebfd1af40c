#pragma once

#include "asset.h"

#include <vector>

namespace kekkai {

struct SoundFormat {
    const char* name = "";
    int format = 0; ///< libsndfile's.
    int rate = 0;
};
std::vector<SoundFormat> soundFormats();

double toneAt(std::int64_t frame, int rate);
/// A second of a tone on the left and silence on the right. It has a whole number of waves, so it joins up.
AssetPtr encodedTone(const SoundFormat& format, const char* artist = "Nobody");

} // namespace kekkai
