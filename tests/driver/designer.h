#pragma once

#include "fresh_home.h"
#include "window/main_window.h"

#include <QAbstractItemView>
#include <QTest>

namespace kekkai {

/// Clicks open the inspector's fold that holds it, if that is shut.
void unfold(QWidget* widget);
// Real input, sent to the window that holds a widget.
void clickOn(QWidget* widget, std::optional<QPoint> at = {});
/// Keys as in a shortcut, parted by spaces: "Ctrl+A Del".
void pressKeys(const QString& keys);
void typeText(const QString& text);
/// Runs `answer` on the next modal dialog, once it is up.
void onDialog(const std::function<void(QWidget&)>& answer);
/// Clicks the button with this text in the next dialog, and notes what the dialog said.
void answerDialog(const QString& button, QString* said = nullptr);
/// The same for the next message box, whatever other dialogs come first. It also notes the details.
void answerMessage(const QString& button, QString* said = nullptr);
void chooseFile(const QString& path);
/// Chooses a file, agrees to replace it, and notes what is then said against that.
void chooseFileInVain(const QString& path, QString* said);
/// A key as a keyboard sends it: by what its layout makes of it, and by its X11 key code.
void sendKey(QEvent::Type type, int key, quint32 keyCode, Qt::KeyboardModifiers held = {});
/// Clicks in an item view, `inset` pixels from the cell's left edge.
void clickCell(QAbstractItemView* view, int row, int column, int inset = 12);

/// Uses the editor as a person does. Points are in the level's coordinates.
class Designer {
public:
    /// Starts on a blank Field level at 100%.
    Designer();
    explicit Designer(Level level);

    MainWindow& window() { return m_window; }
    LevelDocument& document() { return m_window.workspace().current(); }
    const std::vector<Actor>& actors() { return document().level().actors; }
    /// The last actor as the file has it, from "type" on, with single quotation marks.
    QByteArray actorText(int place = -1);
    QString hint();
    template <class Widget>
    Widget* find(const QString& name) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        auto* found = m_window.findChild<Widget*>(name);
        if constexpr (std::is_base_of_v<QWidget, Widget>)
            unfold(name.isEmpty() ? nullptr : found);
        return found;
    }

    void moveTo(Vec2 point, Qt::KeyboardModifiers held = {});
    void pressAt(Vec2 point, Qt::KeyboardModifiers held = {}, Qt::MouseButton button = Qt::LeftButton);
    void releaseAt(Vec2 point, Qt::KeyboardModifiers held = {}, Qt::MouseButton button = Qt::LeftButton);
    void click(Vec2 point, Qt::KeyboardModifiers held = {}, Qt::MouseButton button = Qt::LeftButton);
    void doubleClick(Vec2 point);
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers held = {});
    /// Types into an inspector field, and presses Enter.
    void enter(const QString& field, const QString& text);
    /// By its English text.
    QAction* action(const QString& name);
    void command(const QString& name) { action(name)->trigger(); }
    void open(const QString& path);
    /// By its English title.
    void showDock(const char* title);
    /// By its text or its accessible name.
    void clickButton(const QString& name);
    /// Waits until the window has the keyboard again, after a dialog.
    void awaitKeyboard();
    void awaitCheck();
    /// Holds a key in the playtest for so many ticks, stepping them one by one.
    void walk(Qt::Key key, int ticks);
    QPoint windowPoint(Vec2 point);

private:
    MainWindow m_window;
};

} // namespace kekkai
