#include "tones.h"

#include "disk.h"

#include <QTemporaryDir>

#include <cmath>
#include <numbers>
#include <sndfile.hh>

namespace kekkai {

std::vector<SoundFormat> soundFormats() {
    return {{"Ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS, 44'100},
            {"MP3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III, 44'100},
            {"WAV", SF_FORMAT_WAV | SF_FORMAT_FLOAT, 22'050},
            {"FLAC", SF_FORMAT_FLAC | SF_FORMAT_PCM_24, 48'000}};
}

double toneAt(std::int64_t frame, int rate) {
    return 0.5 * std::sin(2 * std::numbers::pi * 220 * static_cast<double>(frame) / rate);
}

AssetPtr encodedTone(const SoundFormat& format, const char* artist) {
    const QTemporaryDir folder;
    std::vector<double> samples(2 * static_cast<size_t>(format.rate));
    for (size_t frame = 0; frame < samples.size() / 2; ++frame)
        samples[2 * frame] = toneAt(static_cast<std::int64_t>(frame), format.rate);
    {
        SndfileHandle file(folder.filePath("tone").toStdString(), SFM_WRITE, format.format, 2, format.rate);
        file.setString(SF_STR_ARTIST, artist);
        file.writef(samples.data(), format.rate);
    }
    return Asset::of(readBytes(folder.filePath("tone")));
}

} // namespace kekkai
