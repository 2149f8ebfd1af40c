#include "mixer.h"

#include <algorithm>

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
    if (music && m_music.clip != &clipOf(*music, true))
        m_music = {&clipOf(*music, true)};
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
