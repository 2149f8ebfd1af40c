#include "disk.h"
#include "level_json.h"
#include "replay_json.h"
#include "state_json.h"
#include "suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace kekkai {

namespace {

QByteArray document(const char* format, QJsonObject object) {
    object["format"] = format;
    object["version"] = object["version"].toInt(1);
    return QJsonDocument(object).toJson();
}

QJsonValue valueAt(QJsonValue value, const QString& path) {
    for (const QString& key : path.split(u'.'))
        value = value.isArray() ? value.toArray().at(key.toInt()) : value.toObject().value(key);
    return value;
}

} // namespace

/// Each case is a level, keys, a number of ticks, and what the last state must hold: a value, [low, high], or {"is":
/// list}.
class AcceptanceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void play_data() {
        QTest::addColumn<QJsonObject>("story");
        for (const char* file : {"walls", "field", "enclose", "flags", "motion"}) {
            for (const QByteArray& line :
                 readBytes(sourcePath(QStringLiteral("tests/data/acceptance/%1.jsonl").arg(file)))
                     .trimmed()
                     .split('\n')) {
                const QJsonObject story = QJsonDocument::fromJson(line).object();
                QTest::addRow("%s: %s", file, qPrintable(story["name"].toString())) << story;
            }
        }
    }

    void play() {
        QFETCH(const QJsonObject, story);
        const Level level = parseLevel(document(levelFormat.name, story["level"].toObject())).content;
        const Replay replay = parseReplays(document("kekkai-replay", {{"version", 2},
                                                                      {"start", story["start"].toObject()},
                                                                      {"ticks", story["ticks"]},
                                                                      {"inputs", story["inputs"]}}))
                                  .content.front();
        World world = startWorld(sceneOf(level), replay.start);
        Box lately;
        while (world.tick < replay.ticks) {
            tick(world, replay.keysAt(world.tick));
            if (replay.ticks - world.tick < story["still"].toInt(1))
                lately = lately.merged(world.player);
        }
        QVERIFY(std::max(lately.size().x, lately.size().y) <= 0.001);

        std::vector<int> shown;
        for (int place = 0; place < std::ssize(level.actors); ++place)
            if (story["show"].toArray().contains(qint64{level.actors[place].id}))
                shown.push_back(place);
        const QByteArray state = stateLine(world, shown);
        const QJsonObject expected = story["expect"].toObject();
        for (const QString& path : expected.keys()) {
            const QJsonValue found = valueAt(QJsonDocument::fromJson(state).object(), path);
            const QJsonArray range = expected[path].toArray();
            const bool holds = range.isEmpty()
                                   ? found == (expected[path].isObject() ? expected[path]["is"] : expected[path])
                                   : found.isDouble() && found.toDouble() >= range[0].toDouble() &&
                                         found.toDouble() <= range[1].toDouble();
            QVERIFY2(holds, qPrintable(path + " in " + state));
        }
    }
};

KEKKAI_SUITE(AcceptanceTest)

} // namespace kekkai

#include "acceptance_test.moc"
