#include "designer.h"
#include "disk.h"
#include "player_window.h"
#include "suite.h"

#include <QtWidgets>

namespace kekkai {

namespace {

/// Runs `look` on each line of C++ that is not a comment.
void forEachSourceLine(const std::function<void(const QString& place, const QString& code)>& look) {
    static const QRegularExpression notCode("//.*|\"(\\\\.|[^\"])*\"");
    for (const char* folder : {"core", "editor", "app"})
        for (QDirIterator files(sourcePath(folder), {"*.cpp", "*.h"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            for (QString line : QString(readBytes(files.next())).split(u'\n'))
                look(files.fileName(), line.remove(notCode));
}

} // namespace

class PlatformTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void qtsOwnOptionsWork() {
        const FreshHome home;
        for (const char* arguments :
             {"-platform offscreen -session a_1 -style windows", "play --platform offscreen -reverse"}) {
            // It is still running when it is killed.
            const FreshHome::Result result = home.kekkai(arguments, "(sleep 1.5; kill -KILL $$) >/dev/null 2>&1 &");
            QVERIFY2(result.status == -1 && !result.messages.contains("nknown"), qPrintable(result.messages));
        }
        home.copy("faults/far.json");
        QCOMPARE(home.kekkai("sim far.json -platform offscreen").status, 0);
    }

    void theWindowsFitAScreenOf960By540() {
        const FreshHome home;
        const auto fits = [](const QWidget& window) {
            QCoreApplication::processEvents();
            const QSize least = window.minimumSizeHint();
            return window.screen()->availableGeometry().size().expandedTo(window.size()) ==
                       window.screen()->availableSize() &&
                   least.width() <= 950 && least.height() <= 500;
        };
        PlayerWindow game(builtInGames());
        game.show();
        QVERIFY(fits(game));
        game.hide();
        Designer designer;
        QVERIFY(designer.window().minimumSizeHint().height() <= 500);
        bool keysFit = false;
        onDialog([&](QWidget& dialog) {
            keysFit = fits(dialog);
            pressKeys("Esc");
        });
        pressKeys("F1");
        QVERIFY(keysFit);
    }

    /// Windows' headers define these names away, and MSVC's array iterators are not pointers.
    void theSourceAvoidsWhatMsvcRefuses() {
        const QRegularExpression refused("\\b(near|far|small|interface)\\b|auto\\* \\w+ = std::(find|m.._element)");
        QStringList found;
        forEachSourceLine([&](const QString& place, const QString& code) {
            if (code.contains(refused))
                found << place + ": " + code.trimmed();
        });
        QCOMPARE(found.join(u'\n'), "");
    }

    void tiledIsToldToStayOfflineBeforeItIsMeasured() {
        const FreshHome home;
        const QSettings tiled(home.path("config/mapeditor.org/tiled.conf"), QSettings::IniFormat);
        QVERIFY(!tiled.value("Install/CheckForUpdates", true).toBool() &&
                !tiled.value("Install/DisplayNews", true).toBool());
    }
};

KEKKAI_SUITE(PlatformTest)

} // namespace kekkai

#include "platform_test.moc"
