#include "suite.h"

#include <QGuiApplication>

int main(int argc, char** argv) {
    // Words in a picture need fonts.
    const QGuiApplication application(argc, argv);
    return kekkai::runSuite(QCoreApplication::arguments());
}
