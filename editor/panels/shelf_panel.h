#pragma once

#include "panel.h"

#include <QListWidget>

namespace kekkai {

/// Puts the selection on the open pack's shelf, or says why it cannot.
void shelveSelection(Workspace& workspace);

/// Groups and styled actors to drag into any level: the open pack's own, and then those that come with Kekkai.
class ShelfPanel : public Panel {
    Q_OBJECT

public:
    explicit ShelfPanel(Workspace& workspace);

Q_SIGNALS:
    void placeRequested(const kekkai::Level& item);

private:
    class List;

    void refresh() override;
    bool isOwn(int row) const {
        return m_workspace.pack() && row >= 0 && row < std::ssize(m_workspace.pack()->pack().shelf);
    }
    void rename(const QListWidgetItem* item);
    void remove();

    std::vector<std::shared_ptr<const Level>> m_builtIn;
    std::vector<std::shared_ptr<const Level>> m_items;
    QListWidget* m_list;
    QWidget* m_remove;
};

} // namespace kekkai
