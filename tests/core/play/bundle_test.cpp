#include "bundle.h"
#include "digest.h"
#include "files.h"
#include "lowered_game.h"
#include "mazes.h"
#include "suite.h"

namespace kekkai {

class BundleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSceneSurvivesAsBytesAndNoPartOfItPassesForOne() {
        for (const Mode mode : modes) {
            const Replay keys = randomKeys(3, 2000, 20);
            const ScenePtr scene = sceneOf(menagerie(mode));
            const std::string bytes = bytesOf(scene->rules, scene->parts);
            const ScenePtr back = sceneFrom(bytes);
            QVERIFY(back && bytesOf(back->rules, back->parts) == bytes);
            QCOMPARE(digestOf(playedOut(back, keys)), digestOf(playedOut(scene, keys)));
            for (size_t size = 0; size < bytes.size(); size += 7)
                QVERIFY(!sceneFrom(bytes.substr(0, size)));
            QVERIFY(!sceneFrom(bytes + '\0'));
        }
    }

    void aGameKeepsItsWordsAndItsExits() {
        const LoweredGame lowered(
            std::make_shared<const Pack>(loadPack(sourcePath("tests/data/version-2/game.json")).content));
        const std::string bytes = bytesOf(Bundle{.game = lowered.data, .identity = "pearl"});
        const Bundle back = bundleFrom(bytes).value();
        QCOMPARE(back.game.title.ja, lowered.data.title.ja);
        QVERIFY(!back.game.stages.levels[0].exits.empty() &&
                back.game.stages.levels[0].exits == lowered.data.stages.levels[0].exits);
        QVERIFY(bytesOf(back) == bytes && !bundleFrom(bytes.substr(1)));
    }
};

KEKKAI_SUITE(BundleTest)

} // namespace kekkai

#include "bundle_test.moc"
