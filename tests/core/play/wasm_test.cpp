#include "digest.h"
#include "files.h"
#include "mazes.h"
#include "replay_json.h"
#include "run_bytes.h"
#include "suite.h"

#include <QProcess>

namespace kekkai {

namespace {

/// The module is given no imports, so it can have no clock, files or chance but its own.
QString hashUnderNode(const Run& run) {
    constexpr const char* host = R"(
        const { readFileSync } = require("fs");
        const runtime = new WebAssembly.Instance(new WebAssembly.Module(readFileSync(process.env.KEKKAI_WASM))).exports;
        runtime._initialize();
        const run = readFileSync(0), at = runtime.reserve(run.length);
        new Uint8Array(runtime.memory.buffer).set(run, at);
        console.log(BigInt.asUintN(64, runtime.simulate()).toString(16).padStart(16, "0"));)";
    QProcess node;
    node.start("node", {"-e", host});
    node.write(QByteArray::fromStdString(bytesOf(run)));
    node.closeWriteChannel();
    node.waitForFinished(600'000);
    return node.readAllStandardOutput().trimmed() + node.readAllStandardError();
}

} // namespace

class WasmTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRunSurvivesAsBytesAndNoPartOfItPassesForOne() {
        for (const Mode mode : modes) {
            Replay keys = randomKeys(3, 2000, 20);
            keys.start = {.seed = ~std::uint64_t{0},
                          .stage = 3,
                          .lives = 2,
                          .score = -5,
                          .position = Vec2{40, 48},
                          .flags = {"red"}};
            const Run run{sceneOf(menagerie(mode)), keys};
            const std::string bytes = bytesOf(run);
            const Run back = runFrom(bytes).value();
            QVERIFY(back.replay == keys && bytesOf(back) == bytes);
            QCOMPARE(digestOf(playedOut(back.scene, keys)), digestOf(playedOut(run.scene, keys)));
            for (size_t size = 0; size < bytes.size(); size += 7)
                QVERIFY(!runFrom(bytes.substr(0, size)));
            QVERIFY(!runFrom(bytes + '\0'));
        }
    }

    void theModuleGivesTheGoldenHashes() {
        if (qEnvironmentVariableIsEmpty("KEKKAI_WASM"))
            QSKIP("Set KEKKAI_WASM to the module that the wasm preset builds.");
        for (const GoldenRun& golden : goldenRuns())
            QCOMPARE(hashUnderNode({sceneOf(golden.level), golden.keys}), golden.hash);

        const Replay keys = loadWith(sourcePath("tests/data/version-1/long-run.json"), parseReplays).content.front();
        const QStringList lines =
            QString(readBytes(sourcePath("tests/data/version-1/built-in-hashes.txt"))).trimmed().split(u'\n');
        for (const QString& line : lines.mid(1)) {
            const Level level = loadLevel(sourcePath("resources/levels/" + line.section(u' ', 0, 0))).content;
            QCOMPARE(hashUnderNode({sceneOf(level), keys}), line.section(u' ', -1));
        }
    }
};

KEKKAI_SUITE(WasmTest)

} // namespace kekkai

#include "wasm_test.moc"
