#pragma once

#include "designer.h"
#include "random.h"

#include <deque>

namespace kekkai {

/// Gives the editor random input in bursts, with no events processed inside a burst, as on a lagging machine.
/// It goes into every menu, panel and dialog, but names only files in its own folder.
class Monkey : public QObject {
public:
    struct Tally {
        std::int64_t events = 0;
        QSet<QString> dialogs; ///< By class.
        int playtestEvents = 0;
        int steps = 0; ///< Through any level's history.
    };

    Monkey(Designer& designer, const FreshHome& home, std::uint64_t seed);
    /// Runs until `isDone` says so and every dialog is closed.
    Tally run(const std::function<bool(const Tally&)>& isDone);

private:
    void pump();
    void planBurst();
    void planInEditor();
    void planInDialog(QWidget& dialog);
    void planMenuChoice(QMenu& menu);
    void planClick(QWidget& within);
    void planDrag(QWidget& widget, QPoint from, QPoint to, Qt::MouseButton button);
    void planMouse(QWidget& widget, QEvent::Type type, Qt::MouseButton button, QPoint at);
    void planKeys(const QString& keys);
    void planText(const QString& text);
    QPoint pointIn(const QWidget& widget);
    template <class List>
    auto anyOf(const List& list) {
        return list[m_random.below(static_cast<int>(list.size()))];
    }

    Designer& m_designer;
    const FreshHome& m_home;
    Random m_random;
    std::deque<std::function<void()>> m_queue;
    std::function<bool(const Tally&)> m_isDone;
    Tally m_tally;
    Qt::MouseButtons m_buttons;
    Qt::KeyboardModifiers m_modifiers;
    int m_time = 0;
    QEventLoop m_loop;
};

} // namespace kekkai
