#include "art.h"
#include "building.h"
#include "decoding.h"
#include "disk.h"
#include "fresh_home.h"
#include "sound/sound.h"
#include "suite.h"
#include "tones.h"

#include <sndfile.hh>

namespace kekkai {

/// A level's own music, from the file to the mixer's output.
class MusicTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFileLoopsWithNoGap_data() {
        QTest::addColumn<int>("format");
        QTest::addColumn<int>("rate");
        for (const SoundFormat& each : soundFormats())
            QTest::newRow(each.name) << each.format << each.rate;
    }

    void aFileLoopsWithNoGap() {
        QFETCH(int, format);
        QFETCH(int, rate);
        const auto recording = recordingIn(*encodedTone({"", format, rate}));
        QVERIFY(recording);
        QCOMPARE(std::ssize(recording->samples), 2 * rate);
        Mixer mixer = builtInMixer();
        std::vector<std::int16_t> out(size_t{2} * 3 * sampleRate);
        // As from one level into the next, and across a pause.
        mixer.setMusic(recording);
        mixer.mix(std::span(out).first(5000));
        mixer.setMusic(std::nullopt);
        mixer.setMusic(recording);
        mixer.mix(std::span(out).subspan(5000));
        const double gain = *std::ranges::max_element(std::span(out).subspan(2000, 2000)) / 0.5;
        QVERIFY(gain > 8000);
        for (std::int64_t frame = 0; frame < std::ssize(out) / 2; ++frame) {
            QCOMPARE_NEAR(out[2 * frame] / gain, toneAt(frame, sampleRate), 0.08);
            QCOMPARE_NEAR(out[2 * frame + 1] / gain, 0.0, 0.02);
        }
    }

    void twoLevelsHaveTheSameMusicByWhatIsHeard() {
        const auto levelWith = [](const QString& name, int rate) {
            Level level = fieldWithPlayer({24, 24});
            level.header.music = {name};
            level.files.insert(name, {encodedTone({"", SF_FORMAT_WAV | SF_FORMAT_PCM_16, rate})});
            return level;
        };
        QVERIFY(musicOf(levelWith("a.wav", 8000)) == musicOf(levelWith("copy.wav", 8000)));
        QVERIFY(musicOf(levelWith("a.wav", 8000)) != musicOf(levelWith("a.wav", 16'000)));
        Level level = Level::fresh(Mode::Field);
        level.header.music = {"lost.ogg"};
        QCOMPARE(musicOf(level).tune, "shrine");
    }

    void aSoundPastTheLimitIsRefusedByItsHeader() {
        const FreshHome home;
        const std::vector<short> silence(size_t{16} * 60 * 8000);
        SndfileHandle(home.path("long").toStdString(), SFM_WRITE, SF_FORMAT_FLAC | SF_FORMAT_PCM_16, 1, 8000)
            .write(silence.data(), std::ssize(silence));
        const AssetPtr start = Asset::of(readBytes(home.path("long")).left(2000));
        QCOMPARE(faultInFile(start, Medium::Music).value_or(QString()),
                 "The sound is longer than the limit of 15 minutes.");
        QVERIFY(!recordingIn(*start));
        QCOMPARE(faultInFile(Asset::of("OggS" + QByteArray(500, 'x')), Medium::Music).value_or(QString()),
                 "The file is damaged.");
    }
};

KEKKAI_SUITE(MusicTest)

} // namespace kekkai

#include "music_test.moc"
