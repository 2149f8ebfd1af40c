#include "mixer.h"

#include <algorithm>
#include <utility>

namespace kekkai {

const Clip& Mixer::clipOf(Tune tune, bool loops) {
    Clip& clip = m_clips[std::string(tune)];
    if (clip.empty())
        clip = synthesize(m_scoreOf(tune), loops);
    return clip;
}

void Mixer::play(Events events) {
    constexpr std::array<std::pair<Events, Tune>, 14> effects{
        {{Event::Claim | Event::NextStage | Event::Checkpoint, "claim"},
         {Event::Gem, "gem"},
         {Event::Key, "key"},
         {Event::Switch, "switch"},
         {Event::DoorOpens, "open"},
         {Event::DoorShuts, "shut"},
         {Event::Teleport, "portal"},
         {Event::Countdown, "countdown"},
         {Event::Talk, "talk"},
         {Event::Seal, "seal"},
         {Event::Cleared, "clear"},
         {Event::Miss, "miss"},
         {Event::Burst, "burst"},
         {Event::Over, "over"}}};
    for (const auto& [causes, effect] : effects)
        if (events.has(causes))
            play(effect);
}

void Mixer::play(Tune effect) {
    // A flood of effects loses its newest, so that none is cut off.
    constexpr size_t mostAtOnce = 24;
    if (m_effects.size() < mostAtOnce)
        m_effects.push_back({&clipOf(effect)});
}

void Mixer::setMusic(std::optional<Tune> music) {
    m_musicOn = music.has_value();
    if (music && m_music.clip != &clipOf(*music, true)) {
        m_music = {&clipOf(*music, true)};
        m_recording.reset();
    }
}

void Mixer::setMusic(std::shared_ptr<const Recording> music) {
    m_musicOn = true;
    m_music = {};
    if (std::exchange(m_recording, std::move(music)) != m_recording)
        m_recordingPlace = 0;
}

std::array<float, 2> Mixer::nextOfMusic() {
    if (!m_recording) {
        const float sample = (*m_music.clip)[m_music.place];
        m_music.place = (m_music.place + 1) % m_music.clip->size();
        return {sample, sample};
    }
    // Recordings are mastered far louder than the effects.
    constexpr float level = 0.5F / 32768;
    const std::int64_t frames = std::ssize(m_recording->samples) / 2;
    const std::int64_t frame = m_recordingPlace / sampleRate;
    const float u = static_cast<float>(m_recordingPlace % sampleRate) / sampleRate;
    m_recordingPlace = (m_recordingPlace + m_recording->rate) % (frames * sampleRate);
    std::array<float, 2> sides{};
    for (const int side : {0, 1}) {
        // A Catmull-Rom curve through four frames, which wrap round, so that the join is like any other place.
        const auto at = [&](int step) -> float {
            return m_recording->samples[2 * ((frame + frames + step) % frames) + side];
        };
        const float a = at(-1);
        const float b = at(0);
        const float c = at(1);
        const float d = at(2);
        sides[side] = level * (b + u / 2 * (c - a + u * (2 * a - 5 * b + 4 * c - d + u * (3 * (b - c) + d - a))));
    }
    return sides;
}

void Mixer::mix(std::span<std::int16_t> out) {
    for (size_t frame = 0; frame + 1 < out.size(); frame += 2) {
        std::array<float, 2> sums = m_musicOn ? nextOfMusic() : std::array<float, 2>{};
        for (Voice& effect : m_effects) {
            const float sample = effect.place < effect.clip->size() ? (*effect.clip)[effect.place++] : 0;
            sums = {sums[0] + sample, sums[1] + sample};
        }
        for (const int side : {0, 1})
            out[frame + side] = static_cast<std::int16_t>(std::clamp(sums[side] * m_gain, -1.0F, 1.0F) * 32767);
    }

    std::erase_if(m_effects, [](const Voice& effect) { return effect.place == effect.clip->size(); });
}

} // namespace kekkai
