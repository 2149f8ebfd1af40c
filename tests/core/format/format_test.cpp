#include "digest.h"
#include "files.h"
#include "mazes.h"
#include "pack_json.h"
#include "replay_json.h"
#include "schema.h"
#include "suite.h"

#include <QStringEncoder>
#include <QXmlStreamReader>

#include <ranges>

namespace kekkai {

namespace {

template <class Work>
QString errorFrom(Work work) {
    try {
        work();
    } catch (const FileError& error) {
        return error.message();
    }
    return QStringLiteral("no error");
}

QByteArray gemWith(const QByteArray& members) {
    return levelJson(json("{'type': 'gem', 'x': 1, 'y': 2, ") + members + '}');
}

} // namespace

class FormatTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void savingChangesNoByteAndMovingAWallChangesOneLine() {
        Level level = menagerie(Mode::Enclose);
        const QByteArray bytes = levelBytes(level);
        QVERIFY(parseLevel(bytes).content == level);
        QCOMPARE(levelBytes(parseLevel(bytes).content), bytes);
        level.actors[1].position.x = 0.2;
        const auto before = bytes.split('\n');
        auto after = levelBytes(level).split('\n');
        after.removeIf([&](const QByteArray& line) { return before.contains(line); });
        QCOMPARE(after,
                 QByteArrayList{json("    {'id': 2, 'type': 'line', 'x': 0.2, 'y': 60, 'x2': 200.5, 'y2': 90.25},")});
    }

    void ordinaryVariantsReadAlike() {
        const QByteArray clean =
            levelJson(json("{'type': 'star', 'x': 12, 'y': 3, 'tips': 7, 'solid': true}"), json("'mode': 'field', "));
        const Level expected = parseLevel(clean).content;
        for (const QByteArray& variant : QByteArrayList{
                 "\xef\xbb\xbf" + clean, QByteArray(clean).replace(", ", ",\r\n\t"),
                 clean.toUpper().replace("TRUE", "true"), QByteArray(clean).replace("12", "12.0").replace("7", "7e0"),
                 json("{'actors': [{'solid': true, 'tips': 7, 'y': 3, 'x': 12, 'type': 'star'}], 'version': 1, "
                      "'format': 'kekkai-level'}")})
            QVERIFY2(parseLevel(variant).content == expected, variant.constData());
    }

    void unknownKeysAndPropertiesSurviveExactly() {
        const QByteArray properties =
            json("'properties': {'z': 18446744073709551615, 'big': 123456789012345678901234567890, 'n': "
                 "-9007199254740993, 'a': [0.10, 1E3, null, '日本\\n']}");
        const Loaded<Level> loaded = parseLevel(levelJson(
            json("{'type': 'npc', 'x': 1, 'y': 2, 'Hp': {'a': 1}, 'messages': [{'en': 'a', 'ja': 'あ', 'fr': 'à'}], ") +
                properties + '}',
            json("'weather': 'x', 'levels': [{'actors': [1]}], 'rules': {'gravity': 9.8}, ")));
        const QByteArray saved = levelBytes(loaded.content);
        for (const QByteArray& part :
             QByteArrayList{properties, json("'Hp': {'a': 1}"), json("'weather': 'x'"), json("'gravity': 9.8"),
                            json("[{'actors': [1]}]"), json("'fr': 'à'")})
            QVERIFY2(saved.contains(part), part.constData());
        QCOMPARE(loaded.warnings.size(), 5);
        QVERIFY(loaded.warnings[0].contains("\"Hp\""));
        QCOMPARE(levelBytes(parseLevel(saved).content), saved);
    }

    void collidingIdsFromAMergeAreToldApart() {
        const Level level =
            parseLevel(levelJson(json("{'id': 5, 'type': 'gem', 'x': 1, 'y': 1}, {'id': 5, 'type': 'gem', 'x': 2, 'y': "
                                      "1}, {'type': 'gem', 'x': 3, 'y': 1}, {'id': 6, 'type': 'gem', 'x': 4, 'y': 1}")))
                .content;
        auto ids = level.actors | std::views::transform(&Actor::id) | std::ranges::to<std::vector>();
        QCOMPARE(ids, (std::vector<ActorId>{5, 7, 8, 6}));
    }

    void refusals_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("says");
        const auto row = [](const QByteArray& bytes, const char* says) { QTest::newRow(says) << bytes << says; };
        row("", "empty");
        row("{\n \"format\": \"kekkai-level\"\n \"version\": 1}",
            "line 3, column 2: Found “\"”, but expected a comma or }");
        row(gemWith({}), "comma must not come");
        row(levelJson("\n<<<<<<< HEAD\n"), "merge conflict");
        row(levelJson({}).chopped(1), "ends too soon");
        row(gemWith(json("'name': 'a', 'name': 'b'")), "\"name\" is given twice");
        row(gemWith(json("'X': 3")), "\"x\" is given twice");
        row(gemWith(json("'id': 7.5")), "actor 1 (id 7.5): \"id\" is 7.5, but must be a whole number");
        row(gemWith(json("'color': 'reddish'")), "a colour such as");
        row(gemWith("\"name\": \"\x8c\x8b\x8a\x45\""), "save it as UTF-8");
        row(QStringEncoder(QStringEncoder::Utf16LE)(QString(levelJson({}))), "UTF-16");
        row(gemWith(json("'properties': {'a': ") + QByteArray(200000, '[')), "limit of 64 levels");
        row(levelJson(json("{'type': 'gem', 'x': '12', 'y': 2}")), "\"x\" is \"12\", but must be a number");
        row(levelJson(json("{'type': 'gem', 'x': 1e400, 'y': 2}")), "too large");
        row(levelJson(json("{'type': 'gem', 'x': 1000001, 'y': 2}, this is never reached")),
            "from -1000000 to 1000000");
        row(levelJson(json("{'type': 'line', 'x': 1, 'y': 2, 'x2': 3}")), "\"y2\" is missing");
        row(levelJson(json("{'type': 'wall', 'x': 1, 'y': 2}")), "one of line, polygon");
        row(levelJson(json("{'type': 'star', 'x': 1, 'y': 2, 'tips': 65}")), "from 3 to 64");
        row(levelJson(json("{'type': 'star', 'x': 1, 'y': 2, 'step': 5}")), "less than \"tips\"");
        row(levelJson(json("{'type': 'star', 'x': 1, 'y': 2, 'radius': 5000, 'spin': 200}")), "speed limit");
        row(levelJson(json("{'type': 'enemy', 'x': 1, 'y': 2, 'vx': 9000, 'vy': 9000}")), "12728 px/s");
        row(levelJson(json("{'type': 'polygon', 'x': 1, 'y': 2, 'points': [[0, 0], [1]]}")), "\"points\", item 2");
        row(levelJson({}, json("'mode': 'enclose', 'width': 71, ")), "from 72 to 4096");
        row(json("{'actors': [{'type': 'comet'}], 'format': 'kekkai-level', 'version': 99}"), "newer");
        row(levelJson(json("{'type': 'star', 'x': 0, 'y': 0, 'tips': 64},").repeated(62501) + "this is never reached"),
            "more wall edges");
    }

    void refusals() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, says);
        const QString message = errorFrom([&] { parseAny(bytes, {}); });
        QVERIFY2(message.contains(says), qPrintable(message));
    }

    void badReplaysNameTheInput() {
        const auto refusal = [](const char* inputs) {
            return errorFrom([&] {
                parseReplays(json("{'format': 'kekkai-replay', 'version': 1, 'ticks': 9, 'inputs': ") + inputs + '}');
            });
        };
        QVERIFY(refusal(json("[[0, 'R'], [3, 'X']]")).contains("item 2: Found \"X\""));
        QVERIFY(refusal(json("[[5, 'R'], [3, '']]")).contains("in order"));
        QCOMPARE(refusal(json("[[0, 'ru']]")), "no error");
    }

    void aPackReadsNothingOutsideItsFolder() {
        const QTemporaryDir folder;
        QDir(folder.path()).mkpath("結界 é/pack/sub");
        const QDir inside(folder.filePath("結界 é/pack"));
        const QString secret = inside.filePath("../secret.json");
        writeBytes(secret, levelJson({}));
        writeBytes(inside.filePath("sub/面.json"), levelJson({}));
        QVERIFY(QFile::link(secret, inside.filePath("link.json")));
        const auto load = [&](const QString& entry) {
            writeBytes(inside.filePath("pack.json"),
                       json("{'format': 'kekkai-pack', 'version': 1, 'levels': ['") + entry.toUtf8() + "\"]}");
            return errorFrom([&] { loadPack(inside.filePath("pack.json")); });
        };
        QCOMPARE(load("sub/面.json"), "no error");
        QCOMPARE(load("sub\\\\面.json"), "no error");
        for (const QString& entry :
             QStringList{"../secret.json", "sub/../../secret.json", secret, "link.json", ":/levels/sample.json"})
            QVERIFY2(load(entry).contains("outside the pack's folder"), qPrintable(entry));
        QVERIFY(load("pack.json").contains("kekkai-level"));
    }

    void twoMissingFilesAreNotTheSameFile() {
        QVERIFY(!isSameFile("missing-1.json", "missing-2.json"));
        QVERIFY(isSameFile("missing-1.json", "./missing-1.json"));
    }

    void anExportedPackHoldsItsLevels() {
        Pack pack = Pack::of(menagerie(Mode::Field));
        pack.levels.push_back({"far/away.json", std::make_shared<const Level>(maze(1, 3, 3, 1, 0.5).level)});
        const Pack read = std::get<Pack>(parseAny(wholePackBytes(pack), {}).content.content);
        QCOMPARE(read.levels.size(), size_t{2});
        for (size_t i = 0; i < 2; ++i)
            QVERIFY(*read.levels[i].level == *pack.levels[i].level);
    }

    void picturesAreExportedWithTextAsText() {
        const QTemporaryDir folder;
        Level level = wiredMenagerie(Mode::Field);
        level.header.name.en = "</title><script>&\x01";
        add<TextActor>(level, {100, 300}).text = level.header.name;
        exportLevel(level, folder.filePath("a.svg"));
        QXmlStreamReader svg(readBytes(folder.filePath("a.svg")));
        QStringList elements;
        while (!svg.atEnd())
            if (svg.readNext() == QXmlStreamReader::StartElement)
                elements << svg.name().toString();
        QVERIFY(readBytes(folder.filePath("a.svg")).contains("<title>&lt;/title&gt;&lt;script&gt;&amp;</title>"));
        QVERIFY(!svg.hasError() && elements.contains("path") && !elements.contains("script"));
        exportLevel(level, folder.filePath("a.png"));
        const QImage picture(folder.filePath("a.png"));
        QCOMPARE(picture.size(), QSize(1024, 768));
        QVERIFY(picture.pixelColor(260, 150).lightness() > 200);
    }

    void theShippedSchemaIsCurrent() {
        const QString path = sourcePath("resources/level.schema.json");
        if (qEnvironmentVariableIsSet("KEKKAI_WRITE_SCHEMA"))
            writeBytes(path, levelSchema());
        QVERIFY2(readBytes(path) == levelSchema(), "Run this test with KEKKAI_WRITE_SCHEMA=1.");
    }

    /// These files are frozen. Every later release must open them whole.
    void versionOneFilesStillOpen() {
        const QDir frozen(sourcePath("tests/data/version-1"));
        const Loaded<Level> level = loadLevel(frozen.filePath("level.json"));
        QCOMPARE(levelBytes(level.content), readBytes(frozen.filePath("level-upgraded.json")));
        QCOMPARE(loadPack(frozen.filePath("pack.json")).content.levels.size(), size_t{2});
        const Replay replay = loadWith(frozen.filePath("replay.json"), parseReplays).content.front();
        const World last = playedOut(sceneOf(level.content), replay);
        QCOMPARE(digestOf(last), replay.stamp.value().lastState);
    }

    void versionTwoFilesStillOpen() {
        const QDir frozen(sourcePath("tests/data/version-2"));
        const Level level = loadLevel(frozen.filePath("level.json")).content;
        QCOMPARE(levelBytes(level), readBytes(frozen.filePath("level.json")));
        const Replay replay = loadWith(frozen.filePath("replay.json"), parseReplays).content.front();
        QCOMPARE(replay.stamp.value().level, digestOf(*sceneOf(level)));
        QCOMPARE(replay.stamp.value().lastState, digestOf(playedOut(sceneOf(level), replay)));
        for (const char* map : {"level.tmx", "level.tmj"})
            QVERIFY(loadLevel(frozen.filePath(map)).content == level);
    }

    void aVersionTwoLevelWithTilesStillOpens() {
        const QString path = sourcePath("tests/data/version-2/imported.json");
        const Loaded<Level> loaded = loadLevel(path);
        QVERIFY(loaded.warnings.empty());
        QCOMPARE(levelBytes(loaded.content), readBytes(path));
        QCOMPARE(std::get<TilesActor>(loaded.content.actors.at(1).data).tiles.grid->cells.size(), size_t{24});
    }

    void aVersionTwoPackWithArtAndMotionStillOpens() {
        const QString path = sourcePath("tests/data/version-2/pack.json");
        const Loaded<Pack> loaded = loadPack(path);
        QVERIFY(loaded.warnings.empty());
        QCOMPARE(wholePackBytes(loaded.content), readBytes(path));
        QCOMPARE(usedFiles(*loaded.content.levels[0].level).size(), 2);
        QVERIFY(loaded.content.hero && loaded.content.shelf.size() == 1);
    }

    void aUsersOwnKeysKeepClearOfVersionTwo() {
        const QByteArray old =
            levelJson(json("{'type': 'line', 'x': 0, 'y': 0, 'x2': 9, 'y2': 0, 'when': 'night', 'group': 3, "
                           "'properties': {'group': 'a'}},"
                           "{'type': 'npc', 'x': 0, 'y': 0, 'Sets': 5, 'messages': [{'en': 'Hi', 'when': 'noon'}]}"),
                      json("'rules': {'scale': 2},"));
        const Loaded<Level> loaded = parseLevel(old);
        QVERIFY(loaded.warnings.join(u' ').contains("For Kekkai's meaning"));
        QVERIFY(sceneOf(loaded.content)->circuit.flags.empty() && loaded.content.header.scale == 1);
        const QByteArray saved = levelBytes(loaded.content);
        for (const char* kept : {"{'group': 'a', 'when': 'night', 'own.group': 3}", "{'Sets': 5}", "'own.when': 'noon'",
                                 "'own.scale': 2", "'safeTalk': false"})
            QVERIFY2(saved.contains(json(kept)), saved);
        QVERIFY(parseLevel(saved).content == loaded.content);

        const Level fromTiled = loadLevel(sourcePath("tests/data/version-1/own-keys.tmx")).content;
        QVERIFY(fromTiled == loadLevel(sourcePath("tests/data/version-1/own-keys.json")).content);
        QVERIFY(sceneOf(fromTiled)->circuit.flags.empty() && !fromTiled.header.safeTalk);
    }

    void badWiringIsRefusedWithItsPlace_data() {
        QTest::addColumn<QByteArray>("actor");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* actor, const char* cause) { QTest::newRow(actor) << json(actor) << cause; };
        row("'key', 'sets': ''", "cannot be empty");
        row("'key', 'sets': ['a', '! ']", "cannot be empty");
        row("'key', 'sets': '!!a'", "cannot begin");
        row("'key', 'sets': [1]", "a list of flags");
        row("'key', 'when': {'a': 'b'}", "a list of flags");
        row("'lever', 'toggles': '!a'", "without");
        row("'lever', 'holds': 'a'", "These can: zone");
        row("'player', 'when': 'a'", "cannot use");
        row("'goal', 'sets': 'a'", "cannot use");
        row("'key', 'optional': true", "These can: gem");
        row("'key', 'forSeconds': -1", "forSeconds");
        row("'portal', 'toX': 1", "toY");
        row("'npc', 'messages': ['a', {'en': 'b', 'when': ''}]", "item 2");
    }

    void badWiringIsRefusedWithItsPlace() {
        QFETCH(const QByteArray, actor);
        QFETCH(const QString, cause);
        QString message;
        try {
            parseLevel(levelJson(json("{'id': 7, 'x': 0, 'y': 0, 'type': ") + actor + '}')
                           .replace("\"version\": 1", "\"version\": 2"));
        } catch (const FileError& error) {
            message = error.message();
        }
        QVERIFY2(message.contains(cause) && message.contains("7"), qPrintable(message));
    }

    void flagsAsPeopleTypeThemAreTheSameFlags() {
        const auto whenOf = [](const char* when) {
            return parseLevel(levelJson(json("{'x': 0, 'y': 0, 'type': 'gem', 'when': ") + json(when) + '}')
                                  .replace("\"version\": 1", "\"version\": 2"))
                .content.actors.at(0)
                .notes()
                .when;
        };
        for (const char* typed : {"'!ガ'", "['！ガ']", "' ! ガ　'", "'!カ\\u3099'"})
            QVERIFY2(whenOf(typed) == terms("!ガ"), typed);
    }

    void theBuiltInLevelsPlayAsTheyDidInVersionOne() {
        const QDir frozen(sourcePath("tests/data/version-1"));
        Replay keys = loadWith(frozen.filePath("long-run.json"), parseReplays).content.front();
        const QStringList lines = QString(readBytes(frozen.filePath("built-in-hashes.txt"))).trimmed().split(u'\n');
        QCOMPARE(lines.size(), 20);
        for (const QString& line : lines.mid(1)) {
            QStringList found{line.section(u' ', 0, 0)};
            const ScenePtr scene = sceneOf(loadLevel(sourcePath("resources/levels/" + found[0])).content);
            found << digestText(digestOf(*scene));
            for (const int ticks : {3600, 36'000}) {
                keys.ticks = ticks;
                found << digestText(digestOf(playedOut(scene, keys)));
            }
            QCOMPARE(found.join(u' '), line);
        }
    }

    void aPackKeepsUnknownKeysThatALevelWouldKnow() {
        for (const char* text : {"{'format': 'kekkai-pack', 'version': 1, 'actors': ['Ann'], 'levels': []}",
                                 "{'actors': ['Ann'], 'levels': [], 'format': 'kekkai-pack', 'version': 1}"}) {
            const Pack pack = std::get<Pack>(parseAny(json(text), {}).content.content);
            QVERIFY(packBytes(pack, QDir()).contains(json("'actors': ['Ann']")));
        }
        const QByteArray level =
            json("{'levels': [{'actors': [1]}], 'actors': [], 'format': 'kekkai-level', 'version': 1}");
        QVERIFY(levelBytes(parseLevel(level).content).contains(json("'levels': [{'actors': [1]}]")));
    }

    void minusZeroIsKeptInTheUsersOwnValues() {
        const QByteArray members = json("'properties': {'a': -0, 'b': [-0.0]}, 'z': -0");
        QVERIFY(levelBytes(parseLevel(gemWith(members)).content).contains(members));
    }

    void aDrawingOfAHugeLevelIsSmallValidAndExact() {
        const QTemporaryDir folder;
        const auto drawing = [&](const char* name) {
            exportLevel(loadLevel(sourcePath("tests/data/faults/") + name).content, folder.filePath("a.svg"));
            return readBytes(folder.filePath("a.svg"));
        };
        const QByteArray wide = drawing("far.json");
        QVERIFY(wide.contains("812345.5") && !wide.contains("=\"-1\""));
        QVERIFY(drawing("long-ledges-svg.json").size() < 8'000'000);
    }

    void aFormatRunsTheMigrationsAfterTheVersionThatWasRead() {
        const Format<QString> format{"trial", {[](QString& text) { text += 'a'; }, [](QString& text) { text += 'b'; }}};
        const auto read = [&](int version) {
            QString text;
            format.migrate(text, format.check(parseJson(json("{'format': 'trial', 'version': ") +
                                                        QByteArray::number(version) + '}')));
            return text;
        };
        QCOMPARE(read(1) + ',' + read(2) + ',' + read(3), "ab,b,");
        QVERIFY_THROWS_EXCEPTION(FileError, read(4));
    }
};

KEKKAI_SUITE(FormatTest)

} // namespace kekkai

#include "format_test.moc"
