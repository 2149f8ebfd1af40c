#pragma once

#include "art.h"
#include "keys.h"
#include "mixer.h"
#include "mode.h"

#include <QThread>
#include <QThreadPool>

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
    /// The name must last.
    void play(Tune effect);
    /// Nothing stops the music. The same one goes on from where it was. A sound is decoded on another thread first.
    void setMusic(const std::optional<Music>& music);
    /// Call after the volume or mute setting changes.
    void followSettings();

private:
    class Output;

    Sound();
    void sendMusic();
    void send(const std::function<void(Mixer&)>& command);

    QThread m_thread;
    Output* m_output;
    std::optional<Music> m_music;
    Music m_decoded; ///< The last with a sound of its own, and that sound once it is ready.
    std::optional<std::shared_ptr<const Recording>> m_recording;
    QThreadPool m_decoder;
};

} // namespace kekkai
