#include "designer.h"
#include "settings.h"
#include "sound/device_feed.h"
#include "sound/sound.h"
#include "suite.h"

#include <QProcess>
#include <QStandardPaths>

namespace kekkai {

namespace {

using Samples = std::vector<std::int16_t>;

/// One side of so many frames.
Samples mixed(Mixer& mixer, size_t count, int side = 0) {
    Samples both(2 * count);
    mixer.mix(both);
    Samples samples(count);
    for (size_t i = 0; i < count; ++i)
        samples[i] = both[2 * i + side];
    return samples;
}

/// Whether `wanted` is in the recording, sample for sample.
bool holds(const Samples& recording, const Samples& wanted) {
    return std::search(recording.begin(), recording.end(), std::boyer_moore_searcher(wanted.begin(), wanted.end())) !=
           recording.end();
}

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyTuneIsAudibleAndNeverClips() {
        Mixer mixer = builtInMixer();
        const QFileInfoList scores = QDir(":/sounds").entryInfoList();
        QVERIFY(scores.size() >= 10);
        for (const QFileInfo& score : scores) {
            const Clip clip = builtInMixer().clipOf(score.baseName().toStdString());
            const float peak = *std::ranges::max_element(clip);
            QVERIFY2(peak > 0.1F && peak < 1, qPrintable(score.baseName()));
        }
        QCOMPARE(std::ssize(mixer.clipOf("field", true)), std::llround(16 * 4 * 60.0 / 92 * sampleRate));
        QCOMPARE(std::ssize(mixer.clipOf("enclose", true)), std::llround(16 * 4 * 60.0 / 138 * sampleRate));
    }

    void effectsOverlapWithoutCuttingEachOtherOff() {
        Mixer mixer = builtInMixer();
        const Clip clip = mixer.clipOf("gem");
        mixer.play("gem");
        mixed(mixer, 1000);
        mixer.play("gem");
        const Samples both = mixed(mixer, clip.size());
        for (size_t i = 0; i < clip.size(); ++i)
            QCOMPARE_NEAR(both[i] / 32767.0, double{clip[i] + (i + 1000 < clip.size() ? clip[i + 1000] : 0)}, 1e-4);
        QVERIFY(mixer.isSilent());
    }

    void aDeviceOfAnotherFormatGetsTheSameSound() {
        for (const auto& [rate, kind] :
             {std::pair{48'000, QAudioFormat::Float}, {22'050, QAudioFormat::Int32}, {96'000, QAudioFormat::UInt8}}) {
            QAudioFormat format;
            format.setSampleRate(rate);
            format.setChannelCount(2);
            format.setSampleFormat(kind);
            Mixer mixer = builtInMixer();
            const Clip clip = mixer.clipOf("gem");
            mixer.play("gem");
            DeviceFeed feed(format);
            QByteArray bytes;
            while (bytes.size() < format.bytesForDuration(100'000))
                bytes += feed.next(mixer, 1001);
            // Every 1/150 s, a frame of each rate falls on a sample.
            for (qsizetype step = 0; step < 15; ++step) {
                const char* right =
                    bytes.constData() + step * rate / 150 * format.bytesPerFrame() + format.bytesPerSample();
                QCOMPARE_NEAR(double{format.normalizedSampleValue(right)}, double{clip[step * sampleRate / 150]}, 0.01);
            }
        }
    }

    /// Records the real output from a private PulseAudio server, and then takes that server away.
    void theRealOutputHasWholeEffectsAndAGaplessLoop() {
        if (QStandardPaths::findExecutable("pulseaudio").isEmpty() || QStandardPaths::findExecutable("parec").isEmpty())
            QSKIP("PulseAudio is not installed.");
        const FreshHome home;
        qputenv("XDG_RUNTIME_DIR", home.path("").toUtf8());
        qputenv("PULSE_SERVER", "unix:" + home.path("socket").toUtf8());
        QProcess server;
        server.start("pulseaudio",
                     {"-n", "--exit-idle-time=-1", "--use-pid-file=no", "-L",
                      "module-null-sink sink_name=test rate=44100 channels=1 format=s16le norewinds=1", "-L",
                      "module-native-protocol-unix auth-anonymous=1 socket=" + home.path("socket")});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(home.path("socket")), 20000);
        QProcess recorder;
        recorder.start("parec",
                       {"-d", "test.monitor", "--rate=44100", "--channels=1", "--format=s16le", "--latency-msec=50"});
        Samples recording;
        QByteArray bytes;
        const auto record = [&](size_t samples) {
            for (const qsizetype wanted = bytes.size() + 2 * static_cast<qsizetype>(samples);
                 bytes.size() < wanted && recorder.waitForReadyRead();)
                bytes += recorder.readAll();
            recording.resize(bytes.size() / 2);
            std::memcpy(recording.data(), bytes.constData(), recording.size() * 2);
        };
        record(1);
        settings::volume.set(100);

        // A busy machine can starve any audio thread, so one clean take in a few is what is asked for.
        Mixer reference = builtInMixer();
        reference.play("gem");
        const Samples effect = mixed(reference, reference.clipOf("gem").size());
        for (int take = 0; take < 5 && !holds(recording, effect); ++take) {
            Sound::instance().play(Event::Gem);
            record(effect.size() + sampleRate);
        }
        QVERIFY(holds(recording, effect));

        const size_t loop = reference.clipOf("enclose", true).size();
        reference.setMusic("enclose");
        mixed(reference, loop - sampleRate / 4);
        const Samples join = mixed(reference, sampleRate / 2);
        Sound::instance().setMusic(Music{"enclose", {}});
        for (int take = 0; take < 4 && !holds(recording, join); ++take)
            record(loop + sampleRate);
        QVERIFY(holds(recording, join));

        server.kill();
        server.waitForFinished();
        recorder.waitForFinished();
        Designer designer;
        pressKeys("F5");
        QTRY_VERIFY(designer.window().playtest().timeline().world().tick > 60);
    }
};

KEKKAI_SUITE(SoundTest)

} // namespace kekkai

#include "sound_test.moc"
