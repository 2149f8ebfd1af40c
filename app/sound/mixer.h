#pragma once

#include "synth.h"

#include <map>
#include <span>

namespace kekkai {

enum class Tune { Field, Enclose, Claim, Gem, Talk, Seal, Clear, Miss, Burst, Over };

/// Adds up a looping tune and any number of effects. Each is rendered when it is first played.
class Mixer {
public:
    const Clip& clipOf(Tune tune);
    void play(Tune effect);
    /// The same tune goes on from where it was, after silence too.
    void setMusic(std::optional<Tune> music);
    void setGain(double gain) { m_gain = static_cast<float>(gain); }
    bool isSilent() const { return m_effects.empty() && !m_musicOn; }
    void dropEffects() { m_effects.clear(); }
    void mix(std::span<std::int16_t> out);

private:
    struct Voice {
        const Clip* clip = nullptr;
        size_t place = 0;
    };

    std::map<Tune, Clip> m_clips;
    std::vector<Voice> m_effects;
    Voice m_music;
    bool m_musicOn = false;
    float m_gain = 1;
};

} // namespace kekkai
