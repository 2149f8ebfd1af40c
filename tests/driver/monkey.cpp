#include "monkey.h"

#include "mazes.h"

#include <QtWidgets>

namespace kekkai {

namespace {

const QStringList canvasKeys =
    QStringLiteral("W W Shift+K Shift+D Shift+V Shift+B Shift+N Shift+O Shift+W Ctrl+8 Ctrl+9 "
                   "Ctrl+G Ctrl+G Ctrl+Shift+G Ctrl+Shift+D Ctrl+Shift+D Shift+M Shift+S "
                   "Shift+E Shift+U Shift+T Shift+I Ctrl+L Ctrl+Alt+C Ctrl+Alt+V "
                   "S S S O O L Shift+L P U B T H R C I E N G K Q A D F Shift+F J Shift+J Shift+P Z X Y M V Home End "
                   "PgUp Left Shift+Up Del Backspace Esc Esc Return Tab F2 Space "
                   "Ctrl+A Ctrl+A Ctrl+D Ctrl+R Ctrl+R Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+X Ctrl+C Ctrl+V Ctrl+Shift+V Ctrl+S "
                   "Ctrl+Shift+S Ctrl+O Ctrl+N Ctrl+Shift+N Ctrl+W Ctrl+Q Ctrl+Tab "
                   "Ctrl+1 Ctrl+1 Ctrl+2 Ctrl+3 Ctrl+4 Ctrl+5 Ctrl+6 Ctrl+7 Ctrl+/ F1 F3 F5 F5 Shift+F5 F6 F7 F8 F9")
        .split(u' ');
const QStringList texts{"3", "12", "0", "-8", "40, 16", "word", "[1, {}]", "0.5", ""};

/// With no window manager, nothing else gives the keyboard to a window.
QWidget* activated(QWidget* window) {
    if (!window->isVisible())
        window->show();
    if (!window->isActiveWindow())
        window->activateWindow();
    return window;
}

} // namespace

Monkey::Monkey(Designer& designer, const FreshHome& home, std::uint64_t seed)
    : m_designer(designer), m_home(home), m_random(seed) {
    connect(&designer.window().workspace(), &Workspace::historyChanged, this, [this] { ++m_tally.steps; });
}

Monkey::Tally Monkey::run(const std::function<bool(const Tally&)>& isDone) {
    m_isDone = isDone;
    QTimer::singleShot(0, this, &Monkey::pump);
    m_loop.exec();
    return m_tally;
}

/// An event may open a dialog and wait in it, so the next call is arranged first, and takes up the same queue.
void Monkey::pump() {
    if (m_queue.empty() && m_isDone(m_tally) && !QApplication::activeModalWidget() &&
        !QApplication::activePopupWidget())
        return m_loop.quit();
    QTimer::singleShot(m_random.chance(0.02) ? 220 : m_random.below(4), this, &Monkey::pump);
    if (m_queue.empty())
        planBurst();
    while (!m_queue.empty()) {
        const auto event = std::move(m_queue.front());
        m_queue.pop_front();
        ++m_tally.events;
        m_tally.playtestEvents += m_designer.window().playtest().isActive() ? 1 : 0;
        event();
    }
}

void Monkey::planBurst() {
    if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget()))
        planMenuChoice(*menu);
    else if (QApplication::activePopupWidget())
        planKeys(anyOf(QStringList{"Down Return", "Up Return", "Esc"}));
    else if (QWidget* dialog = QApplication::activeModalWidget())
        planInDialog(*activated(dialog));
    else if (activated(&m_designer.window());
             m_designer.actors().size() > 200 || m_designer.actors().empty() || m_random.chance(0.01))
        m_designer.document().reload(menagerie(m_random.chance(0.7) ? Mode::Field : Mode::Enclose));
    if (!m_queue.empty() && m_random.chance(0.6))
        return;
    for (int count = 1 + m_random.below(4); count > 0; --count)
        planInEditor();
}

void Monkey::planInEditor() {
    MainWindow& window = m_designer.window();
    QWidget& canvas = *window.canvas().viewport();
    const QPoint somewhere = pointIn(canvas);
    const QPoint onActor = m_designer.actors().empty()
                               ? somewhere
                               : mapped(window.canvas().camera(), anyOf(m_designer.actors()).position).toPoint();
    const QPoint from = m_random.chance(0.6) && canvas.rect().contains(onActor) ? onActor : somewhere;
    switch (m_random.below(12)) {
    case 0:
    case 1:
        return planDrag(canvas, from, from, m_random.chance(0.15) ? Qt::RightButton : Qt::LeftButton);
    case 2:
        planDrag(canvas, from, from, Qt::LeftButton);
        return planDrag(canvas, from, from, Qt::LeftButton);
    case 3:
    case 4:
        return planDrag(canvas, from, pointIn(canvas), m_random.chance(0.1) ? Qt::MiddleButton : Qt::LeftButton);
    case 5:
    case 6:
        return planClick(*anyOf(window.findChildren<QDockWidget*>())->widget());
    case 7:
        return planClick(
            *anyOf(QWidgetList{window.menuBar(), window.centralWidget(), anyOf(window.findChildren<QToolBar*>())}));
    case 8:
        planClick(*window.findChild<QDockWidget*>("Inspector")->widget());
        return planText(anyOf(texts));
    default:
        return planKeys(anyOf(canvasKeys));
    }
}

void Monkey::planInDialog(QWidget& dialog) {
    m_tally.dialogs << dialog.metaObject()->className();
    if (auto* files = qobject_cast<QFileDialog*>(&dialog)) {
        files->findChild<QLineEdit*>("fileNameEdit")
            ->setText(m_home.path(anyOf(QStringList{"a.json", "b.json", "pack.json", "c 1.2", "a.tmx"})));
        m_queue.emplace_back([files = QPointer(files), accepts = m_random.chance(0.7)] {
            if (files)
                accepts ? static_cast<QDialog*>(files)->accept() : files->reject();
        });
    } else if (m_isDone(m_tally) || m_random.chance(0.1)) {
        m_queue.emplace_back([open = QPointer(&dialog)] {
            if (open)
                open->close();
        });
    } else if (m_random.chance(0.5)) {
        planClick(dialog);
    } else if (m_random.chance(0.3)) {
        planText(anyOf(texts));
    } else {
        planKeys(anyOf(QStringList{"Return", "Esc", "Tab", "Down", "G"}));
    }
}

void Monkey::planMenuChoice(QMenu& menu) {
    if (menu.isEmpty() || m_isDone(m_tally) || m_random.chance(0.1))
        return planKeys("Esc");
    const QPoint at = menu.actionGeometry(anyOf(menu.actions())).center();
    planDrag(menu, at, at, Qt::LeftButton);
}

void Monkey::planClick(QWidget& within) {
    QWidgetList widgets = within.findChildren<QWidget*>() << &within;
    widgets.removeIf([](const QWidget* widget) { return widget->visibleRegion().isEmpty() || widget->isWindow(); });
    if (widgets.empty())
        return;
    QWidget& widget = *anyOf(widgets);
    const QPoint at = pointIn(widget);
    for (int clicks = m_random.chance(0.2) ? 2 : 1; clicks > 0; --clicks)
        planDrag(widget, at, m_random.chance(0.15) ? at + QPoint(30, 0) : at, Qt::LeftButton);
}

void Monkey::planDrag(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button) {
    m_modifiers = m_random.chance(0.75) ? Qt::NoModifier
                                        : anyOf(std::array{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier});
    planMouse(widget, QEvent::MouseMove, Qt::NoButton, from);
    planMouse(widget, QEvent::MouseButtonPress, button, from);
    if (from != to) {
        planMouse(widget, QEvent::MouseMove, Qt::NoButton, (from + to) / 2);
        if (m_random.chance(0.25))
            planKeys(anyOf(canvasKeys));
        planMouse(widget, QEvent::MouseMove, Qt::NoButton, to);
    }
    planMouse(widget, QEvent::MouseButtonRelease, button, to);
}

void Monkey::planMouse(QWidget& widget, QEvent::Type type, Qt::MouseButton button, QPoint at) {
    const QPoint global = widget.mapToGlobal(at);
    m_queue.emplace_back([=, this, window = QPointer(widget.window()->windowHandle()), held = m_modifiers] {
        m_buttons.setFlag(button, type == QEvent::MouseButtonPress);
        if (window)
            qt_handleMouseEvent(window, window->mapFromGlobal(global), global, m_buttons, button, type, held,
                                m_time += 40);
    });
}

void Monkey::planKeys(const QString& keys) {
    for (const QString& name : keys.split(u' ')) {
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            m_queue.emplace_back([type, key = QKeySequence(name)[0],
                                  text = name.size() == 1 ? name.toLower() : QString()] {
                // A stray key in a file dialog could rename or delete a file.
                if (QGuiApplication::focusWindow() && !qobject_cast<QFileDialog*>(QApplication::activeWindow()))
                    qt_handleKeyEvent(QGuiApplication::focusWindow(), type, key.key(), key.keyboardModifiers(), text);
            });
        }
    }
}

void Monkey::planText(const QString& text) {
    m_queue.emplace_back([text] {
        QWidget* field = QApplication::focusWidget();
        if (!field || !field->testAttribute(Qt::WA_InputMethodEnabled) || qobject_cast<QFileDialog*>(field->window()))
            return;
        if (auto* line = qobject_cast<QLineEdit*>(field))
            line->selectAll();
        QInputMethodEvent typed;
        typed.setCommitString(text);
        QCoreApplication::sendEvent(field, &typed);
    });
}

QPoint Monkey::pointIn(const QWidget& widget) {
    return {m_random.below(widget.width()),
            m_random.below(std::min(widget.height(), qobject_cast<QAbstractItemView*>(widget.parent()) ? 60 : 9999))};
}

} // namespace kekkai
