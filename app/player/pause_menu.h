#pragma once

#include "text.h"

#include <QFrame>
#include <QLabel>

#include <functional>

namespace kekkai {

/// The panel over a game that is paused or over: a title, some lines, and the choices that apply.
class PauseMenu : public QFrame {
public:
    PauseMenu();

    void offer(Phrase text, const std::function<bool()>& when, const std::function<void()>& action);
    void present(const QString& title, const QStringList& lines);
    void focusFirstChoice();

private:
    struct Choice {
        QWidget* button = nullptr;
        std::function<bool()> isOffered;
    };

    QLabel* m_title;
    QLabel* m_detail;
    std::vector<Choice> m_choices;
};

} // namespace kekkai
