#include "menus.h"
#include "retranslate.h"
#include "settings.h"

#include <QActionGroup>
#include <QDockWidget>

namespace kekkai {

namespace {

template <class Type>
void setOption(Workspace& workspace, Type ViewOptions::*option, Type value) {
    ViewOptions options = workspace.options();
    options.*option = value;
    workspace.setOptions(options);
}

void addOptions(const CommandMenu& menu, Workspace& workspace) {
    const auto add = [&](Phrase text, const char* keys, bool ViewOptions::*option, const char* settingName,
                         std::optional<Icon> picture) {
        const Setting<bool> setting = settings::viewOption(settingName, workspace.options().*option);
        setOption(workspace, option, setting.get());
        menu.addToggle(
            text, keys, workspace.options().*option,
            [&workspace, option, setting](bool on) {
                setOption(workspace, option, on);
                setting.set(on);
            },
            picture);
    };
    add(Tr::later("Grid"), "Ctrl+G", &ViewOptions::grid, "grid", Icon::Grid);
    add(Tr::later("Snap to Grid"), "Ctrl+Shift+G", &ViewOptions::snapToGrid, "snapToGrid", Icon::Snap);
    add(Tr::later("Snap to Walls"), "", &ViewOptions::snapToWalls, "snapToWalls", std::nullopt);
    const CommandMenu sizes = menu.submenu(Tr::later("Grid Size"));
    auto* group = new QActionGroup(sizes.menu());
    for (const double step : {1, 2, 4, 5, 8, 10, 16, 20, 32, 64}) {
        QAction* action =
            group->addAction(sizes.menu()->addAction(numberText(step) + QStringLiteral(" px"), [&workspace, step] {
                setOption(workspace, &ViewOptions::gridStep, step);
                settings::gridStep.set(step);
            }));
        action->setCheckable(true);
        action->setChecked(step == settings::gridStep.get());
        if (action->isChecked())
            setOption(workspace, &ViewOptions::gridStep, step);
    }
    menu.separate();
    // Not remembered, so that the editor always starts idle.
    menu.addToggle(
        Tr::later("Preview Motion"), "M", false,
        [&workspace](bool on) { setOption(workspace, &ViewOptions::motion, on); }, Icon::Motion);
    add(Tr::later("Reach"), "Shift+R", &ViewOptions::reach, "reach", Icon::Reach);
    add(Tr::later("Ghost Trail"), "Shift+G", &ViewOptions::ghost, "ghost", Icon::Ghost);
    add(Tr::later("Screen Frame"), "V", &ViewOptions::screenFrame, "screenFrame", Icon::Frame);
}

} // namespace

void fillViewMenu(const CommandMenu& menu, MainWindow& window) {
    Canvas& canvas = window.canvas();
    Workspace& workspace = window.workspace();
    menu.addUnsettling(Tr::later("Zoom In"), "Ctrl++; Ctrl+=", [&] { canvas.zoomBy(1.5); });
    menu.addUnsettling(Tr::later("Zoom Out"), "Ctrl+-", [&] { canvas.zoomBy(1 / 1.5); });
    menu.addUnsettling(Tr::later("Actual Size"), "Ctrl+0", [&] { canvas.setCamera({canvas.camera().centre, 1, {}}); });
    menu.addUnsettling(Tr::later("Fit the Level"), "Ctrl+/", [&] { canvas.fitLevel(); });
    menu.separate();
    addOptions(menu, workspace);
    menu.separate();
    const auto cycle = [&workspace](int by) {
        const int count = static_cast<int>(workspace.documents().size());
        workspace.setCurrent(*workspace.documents()[(workspace.indexOf(workspace.current()) + count + by) % count]);
    };
    menu.add(Tr::later("Next Level"), "Ctrl+Tab; Ctrl+PgDown", [=] { cycle(1); });
    menu.add(Tr::later("Previous Level"), "Ctrl+Shift+Tab; Ctrl+PgUp", [=] { cycle(-1); });
    const CommandMenu panels = menu.submenu(Tr::later("Panels"));
    for (int number = 1; QDockWidget * dock : window.findChildren<QDockWidget*>()) {
        QAction* action =
            panels.menu()->addAction(QString(), QKeySequence(QStringLiteral("Ctrl+%1").arg(number++)), [dock] {
                dock->show();
                dock->raise();
                for (QWidget* control = dock->widget(); control == dock->widget() || dock->isAncestorOf(control);
                     control = control->nextInFocusChain())
                    if (control->isVisible() && control->isEnabled() && (control->focusPolicy() & Qt::TabFocus) != 0)
                        return control->setFocus(Qt::TabFocusReason);
            });
        QObject::connect(dock, &QDockWidget::windowTitleChanged, action, &QAction::setText);
        action->setText(dock->windowTitle());
    }
    panels.separate();
    panels.add(Tr::later("Reset the Layout"), {}, [&] { window.resetLayout(); });
}

} // namespace kekkai
