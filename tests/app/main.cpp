#include "designer.h"
#include "suite.h"
#include "theme.h"

#include <QApplication>

namespace {

/// What the recovery tests start, and then kill: an editor with a wall drawn and not saved.
int editUntilKilled() {
    kekkai::Designer designer;
    kekkai::pressKeys("L");
    designer.drag({96, 96}, {200, 96});
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Kekkai");
    QApplication::setApplicationName("Kekkai");
    QApplication::setQuitOnLastWindowClosed(false);
    kekkai::applyTheme();
    return QApplication::arguments().value(1) == "--edit-until-killed" ? editUntilKilled()
                                                                       : kekkai::runSuite(QApplication::arguments());
}
