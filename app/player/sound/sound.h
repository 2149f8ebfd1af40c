#pragma once

#include "keys.h"
#include "mixer.h"
#include "mode.h"

#include <QThread>

namespace kekkai {

/// From the scores that are built in.
Mixer builtInMixer();

/// The program's one sound output. It mixes on a thread of its own, so a stall of the UI is not heard.
/// With no device, or one that goes away, it carries on silently.
class Sound : public QObject {
public:
    static Sound& instance();
    ~Sound() override;

    void play(Events events);
    /// Nothing stops the music.
    void setMusic(std::optional<Mode> mode);
    /// Call after the volume or mute setting changes.
    void followSettings();

private:
    class Output;

    Sound();
    void send(const std::function<void(Mixer&)>& command);

    QThread m_thread;
    Output* m_output;
    std::optional<Mode> m_music;
};

} // namespace kekkai
