#pragma once

#include "panel.h"

#include <QTreeWidget>

namespace kekkai {

/// The layers, front first. The current row is where new actors go.
class LayersPanel : public Panel {
public:
    explicit LayersPanel(Workspace& workspace);

private:
    enum Column { Name, Visible, Locked };

    void refresh() override;
    void enableButtons();
    int layerOf(const QTreeWidgetItem* item) const {
        return m_list->topLevelItemCount() - 1 - m_list->indexOfTopLevelItem(const_cast<QTreeWidgetItem*>(item));
    }
    void takeEdit(const QTreeWidgetItem* item, int column);

    QTreeWidget* m_list;
    QToolButton* m_remove = nullptr;
    QToolButton* m_raise = nullptr;
    QToolButton* m_lower = nullptr;
    QToolButton* m_moveHere = nullptr;
};

} // namespace kekkai
