#include "tool_palette.h"

#include <QFrame>
#include <QGridLayout>
#include <QScreen>
#include <QToolButton>

namespace kekkai {

QWidget* makePalette(const ActionTable& actions) {
    auto* palette = new QWidget;
    constexpr int shortScreen = 640;
    const int columns = palette->screen()->availableSize().height() < shortScreen ? 3 : 2;
    auto* grid = new QGridLayout(palette);
    grid->setContentsMargins({});
    grid->setSpacing(1);
    int cell = 0;
    const Action* previous = nullptr;
    for (const ActionTable::Entry& entry : actions.entries()) {
        if (!entry.row->placements.testFlag(Placement::Palette))
            continue;
        // The rows of one group are neighbours in their menu.
        if (previous && entry.row != previous + 1) {
            const int row = (cell + columns - 1) / columns;
            auto* rule = new QFrame;
            rule->setFrameShape(QFrame::HLine);
            rule->setForegroundRole(QPalette::Mid);
            rule->setFixedHeight(9);
            grid->addWidget(rule, row, 0, 1, columns);
            cell = (row + 1) * columns;
        }
        previous = entry.row;
        auto* button = new QToolButton;
        button->setDefaultAction(entry.action);
        button->setAutoRaise(true);
        button->setIconSize({24, 24});
        button->setFocusPolicy(Qt::NoFocus);
        grid->addWidget(button, cell / columns, cell % columns);
        ++cell;
    }
    return palette;
}

} // namespace kekkai
