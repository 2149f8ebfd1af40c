#include "suite.h"

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return kekkai::runSuite(QCoreApplication::arguments());
}
