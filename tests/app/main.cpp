#include "building.h"
#include "designer.h"
#include "suite.h"
#include "widget_style.h"

#include <QApplication>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace {

/// What the recovery tests start, and then kill: an editor with a wall drawn, or a message half typed, and not saved.
int editUntilKilled(bool typing) {
    kekkai::Level level = kekkai::Level::blank(kekkai::Mode::Field);
    if (typing)
        kekkai::add<kekkai::NpcActor>(level, {96, 96}).messages.emplace_back();
    kekkai::Designer designer(level);
    if (typing) {
        designer.click({96, 96});
        kekkai::clickOn(designer.find<QPlainTextEdit>({}));
        kekkai::typeText("Mind the ledge");
    } else {
        kekkai::pressKeys("L");
        designer.drag({96, 96}, {200, 96});
    }
    std::puts("ready");
    std::fflush(stdout);
    return QApplication::exec();
}

/// The same, with a pack that is reordered and whose author is half typed.
int editPackUntilKilled(const QString& pack) {
    kekkai::Designer designer;
    designer.open(pack);
    designer.showDock("Pack");
    designer.clickButton("Play it later");
    kekkai::clickOn(designer.find<QLineEdit>("packAuthor"));
    kekkai::typeText("Aki");
    return QApplication::exec();
}

int startAndQuit() {
    kekkai::MainWindow window;
    window.begin({});
    QApplication::setQuitOnLastWindowClosed(true);
    QTimer::singleShot(200, &window, &QWidget::close);
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    // Qt Test would end a long run of random input after five minutes.
    if (qEnvironmentVariableIsSet("KEKKAI_RANDOM_SECONDS"))
        qputenv("QTEST_FUNCTION_TIMEOUT", "2000000000");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Kekkai");
    QApplication::setApplicationName("Kekkai");
    QApplication::setQuitOnLastWindowClosed(false);
    kekkai::applyWidgetStyle();
    const QString role = QApplication::arguments().value(1);
    if (role == "--pack-until-killed")
        return editPackUntilKilled(QApplication::arguments().at(2));
    if (role == "--quit")
        return startAndQuit();
    return role.endsWith("-until-killed") ? editUntilKilled(role.startsWith("--type"))
                                          : kekkai::runSuite(QApplication::arguments());
}
