#include "building.h"
#include "designer.h"
#include "files.h"
#include "level_json.h"
#include "suite.h"

#include <QLineEdit>

namespace kekkai {

namespace {

QByteArray tether(int id, int target) {
    return QStringLiteral(
               R"({"id": %1, "type": "tether", "x": 64, "y": %2, "points": [[0, 0], [32, 0]], "target": %3})")
        .arg(id)
        .arg(id * 32)
        .arg(target)
        .toUtf8();
}

/// Two walls that meet, #1 and #2, and #3, which is tied to the second.
Level tied() {
    return parseLevel(levelJson(R"({"id": 1, "type": "line", "x": 200, "y": 64, "x2": 264, "y2": 64},)"
                                R"({"id": 2, "type": "line", "x": 264, "y": 64, "x2": 264, "y2": 128},)" +
                                tether(3, 2)))
        .content;
}

/// The place of the actor that each tether is tied to, or -1.
QList<int> targetsIn(const Level& level) {
    QList<int> places;
    for (const Actor& actor : level.actors) {
        for (const auto& reference : actor.type().references) {
            const auto target = std::find_if(level.actors.begin(), level.actors.end(),
                                             [&](const Actor& other) { return other.id == reference.view(actor).id; });
            places << (reference.view(actor).id ? static_cast<int>(target - level.actors.begin()) : -1);
        }
    }
    return places;
}

} // namespace

class ReferencesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (!hasTrialType())
            QSKIP("This needs KEKKAI_TRIAL_TYPE, as in the sanitize preset.");
    }

    void aNewTypeIsDrawnAndTiedByHand() {
        const FreshHome home;
        Designer designer(tied());
        pressKeys("Shift+T");
        designer.click({320, 200});
        designer.click({384, 200});
        pressKeys("Return");
        designer.enter("target", "#99");
        QCOMPARE(targetsIn(designer.document().level()), QList({1, -1}));
        designer.enter("target", "＃１");
        QCOMPARE(designer.actorText(), "'tether', 'x': 352, 'y': 200, 'points': [[-32, 0], [32, 0]], 'target': 1");
    }

    void copiesAreTiedToCopiesOrElseToWhatTheOriginalWas() {
        const FreshHome home;
        for (const char* keys : {"Ctrl+D", "Ctrl+C Ctrl+V"}) {
            Designer designer(tied());
            designer.document().select({1, 2});
            pressKeys(keys);
            designer.document().select({2});
            pressKeys(keys);
            QCOMPARE(targetsIn(designer.document().level()), QList({1, 3, 1}));
        }
    }

    void eachRepetitionIsTiedWithinItself() {
        const FreshHome home;
        Designer designer(tied());
        designer.document().select({1, 2});
        onDialog([](QWidget&) { pressKeys("Return"); });
        designer.command("Repeat…");
        QCOMPARE(targetsIn(designer.document().level()), QList({1, 3, 5, 7}));
    }

    void aPasteInAnotherLevelIsNotTiedToAStrangerWithTheSameId() {
        const FreshHome home;
        Designer designer(tied());
        designer.document().select({2});
        pressKeys("Ctrl+C");
        designer.window().manager().openUntitled(tied());
        pressKeys("Ctrl+V");
        QCOMPARE(targetsIn(designer.document().level()), QList({1, -1}));
    }

    void deletingUntiesAndJoiningHandsOnAndUndoRestores() {
        const FreshHome home;
        Designer designer(tied());
        designer.document().select({1});
        pressKeys("Del");
        QCOMPARE(targetsIn(designer.document().level()), QList({-1}));
        pressKeys("Ctrl+Z");
        QVERIFY(designer.document().level() == tied());
        designer.document().select({0, 1});
        designer.command("Join Walls");
        QCOMPARE(targetsIn(designer.document().level()), QList({0}));
        pressKeys("Ctrl+Z");
        QVERIFY(designer.document().level() == tied());
    }

    void twoBranchesThatAddedTheSameIdsKeepTheirOwnTies() {
        const QByteArray branch = R"({"id": 5, "type": "gem", "x": 0, "y": 0},)" + tether(6, 5);
        QCOMPARE(targetsIn(parseLevel(levelJson(branch + ',' + branch)).content), QList({0, 2}));
        QVERIFY_THROWS_EXCEPTION(FileError, parseLevel(levelJson(tether(1, 7))));
    }

    void tiesSurviveTiled() {
        const FreshHome home;
        for (const char* name : {"a.tmx", "a.tmj"}) {
            exportLevel(tied(), home.path(name));
            QVERIFY(loadLevel(home.path(name)).content == tied());
        }
    }
};

KEKKAI_SUITE(ReferencesTest)

} // namespace kekkai

#include "references_test.moc"
