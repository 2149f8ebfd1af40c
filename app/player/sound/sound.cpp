#include "sound.h"

#include "decoding.h"
#include "device_feed.h"
#include "disk.h"
#include "settings.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QDeadlineTimer>
#include <QMediaDevices>
#include <QTimer>

namespace kekkai {

namespace {

constexpr int bufferMilliseconds = 40;
/// The device is held open this long after the last sound, so that its own buffer drains.
constexpr int lingerMilliseconds = 3000;
constexpr int retryMilliseconds = 3000;

} // namespace

Mixer builtInMixer() {
    return Mixer([](Tune tune) {
        return readBytes(QStringLiteral(":/sounds/%1.score").arg(QLatin1String(tune.data(), std::ssize(tune))))
            .toStdString();
    });
}

/// Lives on the sound thread, and keeps the device's buffer topped up while there is anything to hear.
class Sound::Output : public QObject {
public:
    Output() : m_timer(new QTimer(this)) {
        m_timer->setTimerType(Qt::PreciseTimer);
        connect(m_timer, &QTimer::timeout, this, &Output::feed);
    }

    void take(const std::function<void(Mixer&)>& command) {
        command(m_mixer);
        if (!m_mixer.isSilent())
            feed();
    }

private:
    /// A sink runs the event loop as it is destroyed, and so `feed` too. None is a member at that moment.
    void open() {
        m_retry.setRemainingTime(retryMilliseconds);
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull())
            return;
        // A device may say that it takes a format, and then not start in it.
        for (const QAudioFormat& format : {mixerFormat(), device.preferredFormat()}) {
            if (!format.isValid() || (format != device.preferredFormat() && !device.isFormatSupported(format)))
                continue;
            auto sink = std::make_unique<QAudioSink>(device, format);
            // The device is still listed for a while after its server has gone.
            if (sink->isNull())
                return;
            sink->setBufferSize(format.bytesForDuration(qint64{bufferMilliseconds} * 1000));
            QIODevice* stream = sink->start();
            if (!stream || sink->state() == QAudio::StoppedState)
                continue;
            m_sink = std::move(sink);
            m_stream = stream;
            m_feed = DeviceFeed(format);
            return m_timer->start(bufferMilliseconds / 8);
        }
    }

    void feed() {
        if (!m_mixer.isSilent())
            m_linger.setRemainingTime(lingerMilliseconds);
        if (!m_sink && !m_mixer.isSilent() && m_retry.hasExpired())
            open();
        if (!m_sink || !m_stream || m_sink->state() == QAudio::StoppedState || m_linger.hasExpired()) {
            const std::unique_ptr<QAudioSink> closing = std::move(m_sink);
            m_mixer.dropEffects();
            if (m_mixer.isSilent())
                m_timer->stop();
            else
                m_timer->start(retryMilliseconds);
            return;
        }
        if (const QByteArray bytes = m_feed.next(m_mixer, m_sink->bytesFree()); !bytes.isEmpty())
            m_stream->write(bytes);
    }

    Mixer m_mixer = builtInMixer();
    QTimer* m_timer;
    std::unique_ptr<QAudioSink> m_sink;
    QIODevice* m_stream = nullptr;
    DeviceFeed m_feed{mixerFormat()};
    QDeadlineTimer m_linger;
    QDeadlineTimer m_retry;
};

Sound& Sound::instance() {
    static auto* const sound = new Sound;
    return *sound;
}

Sound::Sound() : m_output(new Output) {
    m_output->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_output, &QObject::deleteLater);
    m_decoder.setMaxThreadCount(1);
    m_thread.start(QThread::TimeCriticalPriority);
    // It must go before Qt Multimedia does.
    qAddPostRoutine([] { delete &instance(); });
    followSettings();
}

Sound::~Sound() {
    m_thread.quit();
    m_thread.wait();
}

void Sound::send(const std::function<void(Mixer&)>& command) {
    QMetaObject::invokeMethod(m_output, [output = m_output, command] { output->take(command); });
}

void Sound::play(Events events) {
    if (events != Events{})
        send([events](Mixer& mixer) { mixer.play(events); });
}

void Sound::play(Tune effect) {
    send([effect](Mixer& mixer) { mixer.play(effect); });
}

void Sound::setMusic(const std::optional<Music>& music) {
    if (std::exchange(m_music, music) == music)
        return;
    if (music && music->sound && std::exchange(m_decoded, *music) != *music) {
        m_recording.reset();
        m_decoder.clear();
        m_decoder.start([this, wanted = *music] {
            QMetaObject::invokeMethod(this, [this, wanted, recording = recordingIn(*wanted.sound)] {
                if (wanted != m_decoded)
                    return;
                m_recording = recording;
                sendMusic();
            });
        });
    }
    sendMusic();
}

void Sound::sendMusic() {
    if (m_music && m_music->sound && m_recording && *m_recording)
        return send([recording = *m_recording](Mixer& mixer) { mixer.setMusic(recording); });
    // The tune stands in for a sound that has turned out to be damaged.
    const std::string tune = m_music && (!m_music->sound || m_recording) ? m_music->tune : std::string();
    send([tune](Mixer& mixer) { mixer.setMusic(tune.empty() ? std::nullopt : std::optional<Tune>(tune)); });
}

void Sound::followSettings() {
    send([gain = settings::muted.get() ? 0 : std::clamp(settings::volume.get(), 0, 100) / 100.0](Mixer& mixer) {
        mixer.setGain(gain);
    });
}

} // namespace kekkai
