#include "device_feed.h"

#include <cmath>
#include <cstring>

namespace kekkai {

namespace {

template <class Sample>
void put(char* out, double value) {
    const auto sample = static_cast<Sample>(value);
    std::memcpy(out, &sample, sizeof sample);
}

/// `value` is on the scale of 16 bits.
void put(char* out, QAudioFormat::SampleFormat format, double value) {
    switch (format) {
    case QAudioFormat::UInt8:
        return put<std::uint8_t>(out, value / 256 + 128);
    case QAudioFormat::Int32:
        return put<std::int32_t>(out, value * 65536);
    case QAudioFormat::Float:
        return put<float>(out, value / 32768);
    default:
        return put<std::int16_t>(out, value);
    }
}

} // namespace

QAudioFormat mixerFormat() {
    QAudioFormat format;
    format.setSampleRate(sampleRate);
    format.setChannelCount(2);
    format.setSampleFormat(QAudioFormat::Int16);
    return format;
}

QByteArray DeviceFeed::next(Mixer& mixer, qsizetype bytes) {
    const std::int64_t rate = m_format.sampleRate();
    const std::int64_t frames = std::max<qsizetype>(0, bytes) / m_format.bytesPerFrame();
    const auto held = m_samples.size();
    m_samples.resize(2 * ((m_phase + frames * sampleRate) / rate + 2));
    mixer.mix(std::span(m_samples).subspan(held));
    QByteArray out(frames * m_format.bytesPerFrame(), Qt::Uninitialized);
    for (char* at = out.data(); at != out.data() + out.size(); m_phase += sampleRate) {
        const double share = static_cast<double>(m_phase % rate) / static_cast<double>(rate);
        const auto valueOf = [&](int side) {
            return std::lerp(m_samples[2 * (m_phase / rate) + side], m_samples[2 * (m_phase / rate + 1) + side], share);
        };
        for (int channel = 0; channel < m_format.channelCount(); ++channel, at += m_format.bytesPerSample())
            put(at, m_format.sampleFormat(),
                m_format.channelCount() == 1 ? (valueOf(0) + valueOf(1)) / 2 : valueOf(channel % 2));
    }
    m_samples.erase(m_samples.begin(), m_samples.begin() + 2 * (m_phase / rate));
    m_phase %= rate;
    return out;
}

} // namespace kekkai
