#include "docks.h"

#include "panel.h"
#include "retranslate.h"

#include <QMainWindow>

namespace kekkai {

namespace {

struct DockRow {
    const char* name;
    Phrase title;
};

constexpr std::array<DockRow, dockCount> dockRows{{{"Inspector", Tr::later("Inspector")},
                                                   {"Actors", Tr::later("Actors")},
                                                   {"History", Tr::later("History")},
                                                   {"Pack", Tr::later("Pack")},
                                                   {"Problems", Tr::later("Problems")},
                                                   {"Layers", Tr::later("Layers")},
                                                   {"Map", Tr::later("Map")},
                                                   {"Flags", Tr::later("Flags")},
                                                   {"Shelf", Tr::later("Shelf")},
                                                   {"PackMap", Tr::later("Pack Map")}}};

} // namespace

Phrase titleOf(Dock dock) {
    return dockRows[static_cast<int>(dock)].title;
}

QByteArray nameOf(Dock dock) {
    return dockRows[static_cast<int>(dock)].name;
}

void Docks::add(Dock which, QWidget* content) {
    QDockWidget* dock = m_docks[static_cast<int>(which)] = new QDockWidget(&m_window);
    dock->setObjectName(nameOf(which));
    dock->setWidget(content);
    if (auto* panel = dynamic_cast<Panel*>(content)) {
        QObject::connect(dock, &QDockWidget::visibilityChanged, panel, [panel](bool visible) {
            if (visible)
                panel->catchUp();
        });
    }
    if (which == Dock::Problems)
        QObject::connect(
            dock, &QDockWidget::visibilityChanged, content, [this] { fitProblems(); }, Qt::QueuedConnection);
    onLanguage(dock, [this, which] { showTitle(which); });
    // Qt names these once, in the language of the moment.
    describe(dock->findChild<QAbstractButton*>("qt_dockwidget_floatbutton"), Tr::later("Float the panel"));
    describe(dock->findChild<QAbstractButton*>("qt_dockwidget_closebutton"), Tr::later("Close the panel"));
}

void Docks::showTitle(Dock dock) {
    at(dock)->setWindowTitle(titleOf(dock).text() + (m_modified[static_cast<int>(dock)] ? " *" : ""));
}

void Docks::setModified(Dock dock, bool modified) {
    m_modified[static_cast<int>(dock)] = modified;
    showTitle(dock);
}

void Docks::setHasProblems(bool any) {
    m_hasProblems = any;
    // Nothing is to move under the pointer.
    if (std::ranges::none_of(m_docks, [](const QDockWidget* dock) { return dock->underMouse(); }))
        fitProblems();
}

void Docks::fitProblems() {
    QDockWidget* problems = at(Dock::Problems);
    if (problems->isFloating() || problems->isHidden())
        return;
    // A tab that is behind another has no visible region.
    const bool wantsLittle = !m_hasProblems && !problems->visibleRegion().isEmpty();
    if (wantsLittle == m_roomyHeight.has_value())
        return;
    const int height = wantsLittle ? 1 : *m_roomyHeight;
    m_roomyHeight = wantsLittle ? std::optional(std::max(problems->height(), m_window.height() / 3)) : std::nullopt;
    const int room = m_window.height() - m_window.menuWidget()->height();
    if (at(Dock::Inspector)->isVisible() &&
        m_window.dockWidgetArea(at(Dock::Inspector)) == m_window.dockWidgetArea(problems))
        m_window.resizeDocks({at(Dock::Inspector), problems}, {room - height, height}, Qt::Vertical);
}

void Docks::resetLayout() {
    m_roomyHeight.reset();
    m_window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    QDockWidget* previous = nullptr;
    for (QDockWidget* dock : m_docks) {
        dock->setFloating(false);
        dock->setVisible(dock != at(Dock::PackMap));
        if (dock == at(Dock::PackMap))
            m_window.addDockWidget(Qt::BottomDockWidgetArea, dock);
        else if (dock == at(Dock::Inspector) || dock == at(Dock::Problems))
            m_window.addDockWidget(Qt::RightDockWidgetArea, dock, Qt::Vertical);
        else
            m_window.tabifyDockWidget(dock == at(Dock::Shelf) ? at(Dock::Pack) : previous, dock);
        previous = dock;
    }
    at(Dock::Inspector)->raise();
    at(Dock::Problems)->raise();
    m_window.resizeDocks({at(Dock::Inspector)}, {310}, Qt::Horizontal);
    m_window.resizeDocks({at(Dock::Inspector), at(Dock::Problems)}, {650, 350}, Qt::Vertical);
}

void Docks::raise(Dock dock) {
    const bool opensMap = dock == Dock::PackMap && at(dock)->isHidden();
    at(dock)->show();
    at(dock)->raise();
    if (opensMap)
        m_window.resizeDocks({at(dock)}, {std::min(350, m_window.height() / 2)}, Qt::Vertical);
}

void Docks::focus(Dock dock) {
    raise(dock);
    QWidget* content = at(dock)->widget();
    QWidget* control = content;
    do {
        if (content->isAncestorOf(control) && control->isVisible() && control->isEnabled() &&
            (control->focusPolicy() & Qt::TabFocus) != 0)
            return control->setFocus(Qt::TabFocusReason);
        control = control->nextInFocusChain();
    } while (control != content);
}

} // namespace kekkai
