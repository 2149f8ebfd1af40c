#pragma once

#include "text.h"

#include <QTest>

#include <memory>

namespace kekkai {

using SuiteMaker = std::unique_ptr<QObject> (*)();

bool registerSuite(const char* file, SuiteMaker make);
/// Runs the suite that the first argument names, and passes the others to Qt Test.
int runSuite(QStringList arguments);

inline QString sourcePath(const QString& relative) {
    return QStringLiteral(KEKKAI_SOURCE_DIR "/") + relative;
}

/// JSON written with single quotation marks, since moc cannot read raw strings.
inline QByteArray json(const char* text) {
    return QByteArray(text).replace('\'', '"');
}

/// Makes a test class the suite that has its file's name.
#define KEKKAI_SUITE(Class)                                                                                            \
    const bool registered##Class =                                                                                     \
        registerSuite(__FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

#define QCOMPARE_NEAR(actual, expected, tolerance)                                                                     \
    QVERIFY2(std::abs((actual) - (expected)) <= (tolerance),                                                           \
             qPrintable(QStringLiteral("%1 is not near %2").arg(numberText(actual), numberText(expected))))

} // namespace kekkai
