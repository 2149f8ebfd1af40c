#include "mixer.h"

#include "disk.h"

namespace kekkai {

const Clip& Mixer::clipOf(Tune tune) {
    constexpr std::array names{"field", "enclose", "claim", "gem", "talk", "seal", "clear", "miss", "burst", "over"};
    Clip& clip = m_clips[tune];
    if (clip.empty())
        clip = synthesize(readBytes(QStringLiteral(":/sounds/%1.score").arg(names[static_cast<int>(tune)])),
                          tune <= Tune::Enclose);
    return clip;
}

void Mixer::play(Tune effect) {
    // A flood of effects loses its newest, so that none is cut off.
    constexpr size_t mostAtOnce = 24;
    if (m_effects.size() < mostAtOnce)
        m_effects.push_back({&clipOf(effect)});
}

void Mixer::setMusic(std::optional<Tune> music) {
    m_musicOn = music.has_value();
    if (music && m_music.clip != &clipOf(*music))
        m_music = {&clipOf(*music)};
}

void Mixer::mix(std::span<std::int16_t> out) {
    for (std::int16_t& sample : out) {
        float sum = 0;
        if (m_musicOn) {
            sum = (*m_music.clip)[m_music.place];
            m_music.place = (m_music.place + 1) % m_music.clip->size();
        }
        for (Voice& effect : m_effects)
            if (effect.place < effect.clip->size())
                sum += (*effect.clip)[effect.place++];
        sample = static_cast<std::int16_t>(std::clamp(sum * m_gain, -1.0F, 1.0F) * 32767);
    }
    std::erase_if(m_effects, [](const Voice& effect) { return effect.place == effect.clip->size(); });
}

} // namespace kekkai
