#pragma once

#include "mixer.h"

#include <QAudioFormat>

namespace kekkai {

/// The mixer's own: stereo, 16 bits, at `sampleRate`.
QAudioFormat mixerFormat();

/// Gives a mixer's sound in the format that a device asks for.
class DeviceFeed {
public:
    explicit DeviceFeed(const QAudioFormat& format) : m_format(format) {}
    /// As many whole frames as fit in `bytes`.
    QByteArray next(Mixer& mixer, qsizetype bytes);

private:
    QAudioFormat m_format;
    std::vector<std::int16_t> m_samples; ///< Mixed, and not yet passed. Left and right in turn.
    std::int64_t m_phase = 0; ///< Of the next frame past the first of those, in samples times the device's rate.
};

} // namespace kekkai
