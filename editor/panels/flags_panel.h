#pragma once

#include "panel.h"

#include <QLabel>
#include <QTreeWidget>

namespace kekkai {

/// Each flag, with what sets it and what reads it. A tick previews the level with that flag on.
class FlagsPanel : public Panel {
public:
    explicit FlagsPanel(Workspace& workspace);

    /// While a playtest runs, the ticks are the flags that are on in it, sorted.
    void showLive(std::optional<std::vector<std::string>> flags);

private:
    enum Column { Name, Writers, Readers };

    void refresh() override;
    QString namesOf(const std::vector<int>& places) const;
    void takeEdit(const QTreeWidgetItem* item);

    QTreeWidget* m_list = new QTreeWidget;
    QLabel* m_note;
    std::optional<std::vector<std::string>> m_live;
};

} // namespace kekkai
