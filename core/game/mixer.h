#pragma once

#include "keys.h"
#include "recording.h"
#include "synth.h"

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>

namespace kekkai {

/// The name of a score.
using Tune = std::string_view;

/// Adds up a looping tune and any number of effects. Each is rendered when it is first played.
class Mixer {
public:
    explicit Mixer(std::function<std::string(Tune)> scoreOf) : m_scoreOf(std::move(scoreOf)) {}

    const Clip& clipOf(Tune tune, bool loops = false);
    void play(Tune effect);
    /// The effect of each.
    void play(Events events);
    /// The same tune goes on from where it was, after silence too.
    void setMusic(std::optional<Tune> music);
    /// It loops as a tune does, and the same one goes on too.
    void setMusic(std::shared_ptr<const Recording> music);
    void setGain(double gain) { m_gain = static_cast<float>(gain); }
    bool isSilent() const { return m_effects.empty() && !m_musicOn; }
    void dropEffects() { m_effects.clear(); }
    /// Left and right in turn.
    void mix(std::span<std::int16_t> out);

private:
    struct Voice {
        const Clip* clip = nullptr;
        size_t place = 0;
    };

    std::array<float, 2> nextOfMusic();

    std::function<std::string(Tune)> m_scoreOf;
    std::map<std::string, Clip> m_clips;
    std::vector<Voice> m_effects;
    Voice m_music;
    std::shared_ptr<const Recording> m_recording; ///< In place of that.
    std::int64_t m_recordingPlace = 0;            ///< In its frames, times `sampleRate`.
    bool m_musicOn = false;
    float m_gain = 1;
};

} // namespace kekkai
