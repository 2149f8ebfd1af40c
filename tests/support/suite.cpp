#include "suite.h"

#include <QFileInfo>

#include <clocale>

namespace kekkai {

namespace {

QMap<QString, SuiteMaker>& suites() {
    static QMap<QString, SuiteMaker> all;
    return all;
}

} // namespace

bool registerSuite(const char* file, SuiteMaker make) {
    suites().insert(QFileInfo(file).baseName(), make);
    return true;
}

int runSuite(QStringList arguments) {
    std::setlocale(LC_NUMERIC, "C");
    if (arguments.size() < 2 || !suites().contains(arguments[1])) {
        qWarning().noquote() << "Name a suite:" << suites().keys().join(u' ');
        return 2;
    }
    return QTest::qExec(suites()[arguments.takeAt(1)]().get(), arguments);
}

} // namespace kekkai
