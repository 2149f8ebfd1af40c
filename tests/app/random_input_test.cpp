#include "level_json.h"
#include "mazes.h"
#include "monkey.h"
#include "suite.h"

#include <QDeadlineTimer>

namespace kekkai {

class RandomInputTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// KEKKAI_RANDOM_SECONDS makes it run for that long, one seed after another, from KEKKAI_RANDOM_SEED.
    void burstsOfRandomInputLeaveEveryLevelSound() {
        const QDeadlineTimer deadline(qEnvironmentVariableIntValue("KEKKAI_RANDOM_SECONDS") * qint64{1000});
        const QString folder = QDir::currentPath();
        int seed = qEnvironmentVariableIntValue("KEKKAI_RANDOM_SEED");
        do {
            const FreshHome home;
            QDir::setCurrent(home.path(""));
            Designer designer(menagerie(Mode::Field));
            const Monkey::Tally tally =
                Monkey(designer, home, seed).run([](const Monkey::Tally& so) { return so.events > 8000; });
            QDir::setCurrent(folder);
            qInfo("Seed %d: %lld events, %d in a playtest; %d steps; %lld kinds of dialog", seed++,
                  static_cast<long long>(tally.events), tally.playtestEvents, tally.steps,
                  static_cast<long long>(tally.dialogs.size()));
            QVERIFY(tally.steps > 20 && tally.playtestEvents > 0 && tally.dialogs.size() >= 2);
            designer.window().workspace().finishInput();
            for (const auto& document : designer.window().workspace().documents()) {
                const Level level = document->level();
                QVERIFY(parseLevel(levelBytes(level)).content == level);
                const int steps = document->history().index();
                document->history().setIndex(0);
                document->history().setIndex(steps);
                QVERIFY(document->level() == level);
            }
        } while (!deadline.hasExpired());
    }
};

KEKKAI_SUITE(RandomInputTest)

} // namespace kekkai

#include "random_input_test.moc"
