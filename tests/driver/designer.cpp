#include "designer.h"

#include "actor_json.h"
#include "fold.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QScrollArea>
#include <QWindow>

namespace kekkai {

void unfold(QWidget* widget) {
    for (QWidget* parent = widget; parent; parent = parent->parentWidget()) {
        if (auto* fold = qobject_cast<Fold*>(parent); fold && !fold->isOpen() && widget != fold->heading()) {
            clickOn(fold->heading());
            // Each layout that it lies in catches up in turn.
            for (int depth = 0; depth < 5; ++depth)
                QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        }
    }
}

void clickOn(QWidget* widget, std::optional<QPoint> at) {
    unfold(widget);
    for (QWidget* parent = widget; parent; parent = parent->parentWidget())
        if (auto* scroll = qobject_cast<QScrollArea*>(parent))
            scroll->ensureWidgetVisible(widget);
    QTest::mouseClick(widget->window()->windowHandle(), Qt::LeftButton, {},
                      widget->mapTo(widget->window(), at.value_or(widget->rect().center())));
}

void pressKeys(const QString& keys) {
    for (const QString& name : keys.split(u' ')) {
        const QKeyCombination key = QKeySequence(name)[0];
        QTest::keyClick(QGuiApplication::focusWindow(), key.key(), key.keyboardModifiers());
    }
}

void typeText(const QString& text) {
    for (const QChar letter : text) {
        if (letter.unicode() < 128) {
            QTest::keyClick(QGuiApplication::focusWindow(), letter.toLatin1());
            continue;
        }
        QInputMethodEvent composed;
        composed.setCommitString(letter);
        QCoreApplication::sendEvent(QApplication::focusWidget(), &composed);
    }
}

void onDialog(const std::function<void(QWidget&)>& answer) {
    auto* poll = new QTimer(qApp);
    QObject::connect(poll, &QTimer::timeout, poll, [=] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (!dialog || QApplication::activeWindow() != dialog)
            return;
        poll->stop();
        poll->deleteLater();
        const QPointer<QWidget> parent = dialog->parentWidget() ? dialog->parentWidget()->window() : nullptr;
        answer(*dialog);
        // With no window manager, nothing gives the keyboard back.
        if (parent && !dialog->isVisible())
            parent->activateWindow();
    });
    poll->start(5);
}

void answerMessage(const QString& button, QString* said) {
    onDialog([=](QWidget& dialog) {
        const auto* box = qobject_cast<QMessageBox*>(&dialog);
        if (box && said)
            *said = box->text() + box->informativeText();
        box ? answerDialog(button) : answerMessage(button, said);
    });
}

void answerDialog(const QString& button, QString* said) {
    onDialog([=](QWidget& dialog) {
        if (auto* box = qobject_cast<QMessageBox*>(&dialog); box && said)
            *said = box->text();
        for (QAbstractButton* candidate : dialog.findChildren<QAbstractButton*>())
            if (candidate->text().remove(u'&') == button)
                return clickOn(candidate);
        qFatal("No button \"%s\"", qPrintable(button));
    });
}

void chooseFileInVain(const QString& path, QString* said) {
    onDialog([=](QWidget& dialog) {
        static_cast<QFileDialog&>(dialog).setOption(QFileDialog::DontConfirmOverwrite);
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        pressKeys("Return");
        answerDialog("OK", said);
    });
}

void sendKey(QEvent::Type type, int key, quint32 keyCode, Qt::KeyboardModifiers held) {
    QKeyEvent event(type, key, held, keyCode, 0, 0, QString(QChar(key).toLower()));
    QCoreApplication::sendEvent(QGuiApplication::focusWindow(), &event);
}

void chooseFile(const QString& path) {
    onDialog([=](QWidget& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        pressKeys("Return");
    });
}

void clickCell(QAbstractItemView* view, int row, int column, int inset) {
    const QRect cell = view->visualRect(view->model()->index(row, column));
    clickOn(view->viewport(), QPoint(cell.left() + inset, cell.center().y()));
}

Designer::Designer() : Designer(Level::blank(Mode::Field)) {}

Designer::Designer(Level level) {
    m_window.setWindowState({});
    m_window.resize(1500, 950);
    m_window.manager().openUntitled(std::move(level));
    m_window.show();
    awaitKeyboard();
    m_window.canvas().setFocus();
    m_window.canvas().setCamera({document().level().header.bounds().centre(), 1, {}});
}

QByteArray Designer::actorText(int place) {
    const QByteArray text = jsonText([&](JsonWriter& out) {
        writeActor(out, place < 0 ? actors().back() : actors().at(place), document().level().header.layers);
    });
    return text.mid(text.indexOf("\"type\": ") + 8).chopped(1).replace('"', '\'');
}

QString Designer::hint() {
    return find<QLabel>("hint")->text();
}

QPoint Designer::windowPoint(Vec2 point) {
    return m_window.canvas().viewport()->mapTo(&m_window, mapped(m_window.canvas().camera(), point).toPoint());
}

void Designer::moveTo(Vec2 point, Qt::KeyboardModifiers held) {
    QTest::mouseEvent(QTest::MouseMove, m_window.windowHandle(), Qt::NoButton, held, windowPoint(point));
}

void Designer::pressAt(Vec2 point, Qt::KeyboardModifiers held, Qt::MouseButton button) {
    moveTo(point, held);
    QTest::mousePress(m_window.windowHandle(), button, held, windowPoint(point));
}

void Designer::releaseAt(Vec2 point, Qt::KeyboardModifiers held, Qt::MouseButton button) {
    moveTo(point, held);
    QTest::mouseRelease(m_window.windowHandle(), button, held, windowPoint(point));
}

void Designer::click(Vec2 point, Qt::KeyboardModifiers held, Qt::MouseButton button) {
    pressAt(point, held, button);
    releaseAt(point, held, button);
}

void Designer::doubleClick(Vec2 point) {
    moveTo(point);
    QTest::mouseDClick(m_window.windowHandle(), Qt::LeftButton, {}, windowPoint(point));
}

void Designer::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers held) {
    pressAt(from, held);
    moveTo((from + to) / 2, held);
    releaseAt(to, held);
}

void Designer::enter(const QString& field, const QString& text) {
    clickOn(find<QLineEdit>(field));
    pressKeys("Ctrl+A");
    typeText(text);
    pressKeys("Return");
}

QAction* Designer::action(const QString& name) {
    find<QWidget>({});
    for (const ActionTable::Entry& entry : m_window.actionTable().entries())
        if (name == entry.row->label.source || name == entry.row->id)
            return entry.action;
    qFatal("No action \"%s\"", qPrintable(name));
}

void Designer::walk(Qt::Key key, int ticks) {
    m_window.playtest().view().setFocus();
    QTest::keyPress(m_window.windowHandle(), key);
    for (int i = 0; i < ticks; ++i)
        pressKeys("F7");
    QTest::keyRelease(m_window.windowHandle(), key);
}

void Designer::awaitCheck() {
    if (!QTest::qWaitFor([this] { return m_window.analysis().report().has_value(); }, 60'000))
        qFatal("The check did not finish.");
    QCoreApplication::processEvents();
}

void Designer::open(const QString& path) {
    m_window.manager().open(path);
    m_window.canvas().setCamera({document().level().header.bounds().centre(), 1, {}});
}

void Designer::showDock(const char* title) {
    for (int place = 0; place < dockCount; ++place)
        if (nameOf(static_cast<Dock>(place)) == title)
            m_window.docks().raise(static_cast<Dock>(place));
    QTest::qWait(20);
}

void Designer::clickButton(const QString& name) {
    find<QWidget>({});
    for (QAbstractButton* button : m_window.findChildren<QAbstractButton*>())
        if (button->accessibleName() == name)
            unfold(button);
    for (QAbstractButton* button : m_window.findChildren<QAbstractButton*>())
        if (!button->visibleRegion().isEmpty() && (button->accessibleName() == name || button->text() == name))
            return clickOn(button);
    QFAIL(qPrintable("No button " + name));
}

void Designer::awaitKeyboard() {
    m_window.activateWindow();
    if (!QTest::qWaitForWindowActive(&m_window))
        qFatal("The window did not become active.");
}

} // namespace kekkai
