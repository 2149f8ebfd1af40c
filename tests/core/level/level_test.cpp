#include "change.h"
#include "mazes.h"
#include "suite.h"
#include "transform.h"

#include <numeric>

namespace kekkai {

class LevelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aChangeLeavesItsInverse() {
        Random random(1);
        std::mt19937 shuffler(1);
        for (int round = 0; round < 300; ++round) {
            const Level before = menagerie(Mode::Field);
            Change change;
            std::vector<int> places(before.actors.size() + 3);
            for (int from = 0; from < std::ssize(before.actors); ++from) {
                if (random.chance(0.2))
                    change.edits.push_back({from, 0, Actor({1.0 * from, 7}, GemActor{})});
                else if (random.chance(0.2))
                    change.remove(from), places.pop_back();
            }
            for (int added = 0; added < 3; ++added)
                change.insert(0, Actor({1.0 * added, 9}, GoalActor{}));
            std::ranges::iota(places, 0);
            std::ranges::shuffle(places, shuffler);
            for (size_t next = 0; Edit& edit : change.edits)
                if (edit.to != Edit::nowhere)
                    edit.to = places[next++];
            change.header = Header::of(Mode::Enclose);

            const Change wanted = change;
            Level level = before;
            apply(level, change);
            const Level after = level;
            for (const Edit& edit : wanted.edits)
                QVERIFY(edit.to == Edit::nowhere || level.actors[edit.to] == edit.actor);
            apply(level, change);
            QVERIFY(level == before);
            apply(level, change);
            QVERIFY(level == after);
        }
    }

    void aTransformedActorCoversTheTransformedEdges() {
        for (const Transform& how : {Transform::turning({40, 9}, 75), Transform::scaling({5, 5}, {-1, 1}),
                                     Transform::scaling({5, 5}, {2, -2})}) {
            for (Actor actor : menagerie(Mode::Field).actors) {
                actor.set(Role::Angle, 20.0);
                const Parts before = actor.parts();
                transform(actor, how);
                const Parts after = actor.parts();
                for (const Segment& edge : before.edges()) {
                    const auto image = std::ranges::find_if(after.edges(), [&](const Segment& e) {
                        return distance(e.middle(), how(edge.middle())) < 1e-6;
                    });
                    QVERIFY(image != after.edges().end());
                    if (before.traits.oneWay)
                        QCOMPARE_NEAR(dot(image->arrow(), unit(how.direction(edge.arrow()))), 1.0, 1e-6);
                }
            }
        }
    }

    void movingLeavesNoNoiseInTheDigits() {
        Actor gem({0.1, 0.7}, GemActor{});
        transform(gem, Transform::moving({0.2, 0.1}));
        QCOMPARE(numberText(gem.position.x) + u' ' + numberText(gem.position.y), "0.3 0.8");
    }
};

KEKKAI_SUITE(LevelTest)

} // namespace kekkai

#include "level_test.moc"
