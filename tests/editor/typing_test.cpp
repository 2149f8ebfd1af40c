#include "building.h"
#include "designer.h"
#include "files.h"
#include "level_json.h"
#include "suite.h"

#include <QtWidgets>

namespace kekkai {

namespace {

Level everyKindOfField() {
    Level level = fieldWithPlayer({400, 320});
    level.header.layers = QStringList{"Walls", "Items"};
    add<NpcActor>(level, {96, 96}).messages.emplace_back();
    level.actors.back().editNotes().properties.members = membersOf(json("{'loot': 1}"));
    addWall(level, {200, 200}, {296, 200});
    return level;
}

/// Leaves the keyboard in a field, with text in it that has not been entered.
void startTyping(Designer& designer, const QString& field) {
    designer.click({96, 96});
    if (field == "name" || field == "x") {
        clickOn(designer.find<QLineEdit>(field));
    } else if (field == "message") {
        clickOn(designer.find<QPlainTextEdit>({}));
    } else if (field == "property") {
        clickCell(designer.find<QTableView>("properties"), 0, 1);
        pressKeys("F2");
    } else if (field == "layer") {
        designer.showDock("Layers");
        clickCell(designer.find<QTreeWidget>("layers"), 0, 0);
        pressKeys("Return");
    } else {
        pressKeys("O");
        designer.doubleClick({296, 200});
    }
    pressKeys("Ctrl+A");
    typeText(field == "node" ? "4321, 8" : "4321");
}

QByteArray recoveredBytes(const FreshHome& home) {
    QDirIterator files(home.path("data"), {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
    return files.hasNext() ? readBytes(files.next()) : QByteArray();
}

void listFields() {
    QTest::addColumn<QString>("field");
    for (const char* field : {"name", "x", "message", "property", "layer", "node"})
        QTest::newRow(field) << field;
}

} // namespace

/// What is being typed, and has not been entered.
class TypingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void savingIncludesItAndTypingGoesOn_data() { listFields(); }
    void savingIncludesItAndTypingGoesOn() {
        QFETCH(const QString, field);
        const FreshHome home;
        writeBytes(home.path("a.json"), levelBytes(everyKindOfField()));
        Designer designer;
        designer.open(home.path("a.json"));
        startTyping(designer, field);
        const QWidget* typedIn = QApplication::focusWidget();
        pressKeys("Ctrl+S");
        QVERIFY(readBytes(home.path("a.json")).contains("4321"));
        QVERIFY(!designer.document().isModified());
        QVERIFY(field == "node" || QApplication::focusWidget() == typedIn);
    }

    void quittingAsksAboutIt_data() { listFields(); }
    void quittingAsksAboutIt() {
        QFETCH(const QString, field);
        const FreshHome home;
        Designer designer(everyKindOfField());
        startTyping(designer, field);
        QString said;
        answerDialog("Cancel", &said);
        pressKeys("Ctrl+Q");
        QVERIFY(said.startsWith("Save the changes") && levelBytes(designer.document().level()).contains("4321"));
    }

    void theRecoveryCopyHasItAndTheLevelDoesNotYet_data() { listFields(); }
    void theRecoveryCopyHasItAndTheLevelDoesNotYet() {
        QFETCH(const QString, field);
        const FreshHome home;
        Designer designer(everyKindOfField());
        startTyping(designer, field);
        QTRY_VERIFY(recoveredBytes(home).contains("4321"));
        QCOMPARE(designer.document().history().count(), 0);
        pressKeys("Return");
        designer.window().canvas().setFocus();
        QVERIFY(levelBytes(designer.document().level()).contains("4321"));
    }

    void aRequestToTerminateKeepsIt() {
        const FreshHome home;
        QProcess editor;
        editor.start(QCoreApplication::applicationFilePath(), {"--type-until-killed"});
        QVERIFY(editor.waitForReadyRead(60'000));
        editor.terminate();
        QVERIFY(editor.waitForFinished());
        QVERIFY(recoveredBytes(home).contains("Mind the ledge"));
    }

    void enterInAMessageBeginsALineAndEscapeKeepsIt() {
        const FreshHome home;
        Designer designer(everyKindOfField());
        startTyping(designer, "message");
        pressKeys("Return");
        typeText("go left");
        pressKeys("Esc");
        QVERIFY(designer.actorText(1).contains("['4321\\ngo left']"));
        QVERIFY(designer.window().canvas().hasFocus());
    }
};

KEKKAI_SUITE(TypingTest)

} // namespace kekkai

#include "typing_test.moc"
