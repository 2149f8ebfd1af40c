#pragma once

#include "background_job.h"
#include "list_view.h"
#include "pack_map.h"
#include "panel.h"

#include <QLabel>

namespace kekkai {

/// The pack's map, beside what the check finds in the pack. It checks only while it is on show.
class PackMapPanel : public Panel {
    Q_OBJECT

public:
    explicit PackMapPanel(Workspace& workspace);

    PackMap& map() const { return *m_map; }
    const std::optional<PackReport>& report() const { return m_report; }

Q_SIGNALS:
    /// Of a level that is now the current one.
    void revealRequested(kekkai::Vec2 at);

private:
    void refresh() override;
    void showReport();
    QVariant cell(int row, int role) const;
    void goTo(int row);
    void showMenu(QPoint position);

    PackMap* m_map = new PackMap(m_workspace);
    QLabel* m_summary;
    ListView* m_list;
    std::shared_ptr<const Pack> m_pack;
    std::optional<PackReport> m_report;
    std::shared_ptr<PackChecker> m_checker;
    BackgroundJob m_checking;
};

} // namespace kekkai
