#pragma once

#include "list_view.h"
#include "panel.h"

#include <QLineEdit>

namespace kekkai {

/// Every actor, with a group as one row unless the designer is inside it, and searchable by type, name, id, layer and
/// the designer's own text.
class ActorList : public Panel {
    Q_OBJECT

public:
    explicit ActorList(Workspace& workspace);

Q_SIGNALS:
    void revealRequested(kekkai::Vec2 point);

private:
    void refresh() override;
    QVariant cell(int row, int column, int role) const;
    void listWithMembers(int place);
    void showSelection();
    void takeSelection();

    QLineEdit* m_search;
    ListView* m_list;
    std::vector<int> m_places;
    std::vector<QIcon> m_icons;
    bool m_refreshing = false;
};

} // namespace kekkai
