#include "exit_chooser.h"

#include "pack_exits.h"
#include "retranslate.h"

namespace kekkai {

void connectExit(PackDocument& document, int level, std::optional<ActorId> goal, std::optional<Destination> to) {
    document.edit(Tr::later("Connect an Exit"), [&](Pack& pack) { setExit(pack, level, goal, to); });
}

ExitChooser::ExitChooser(Workspace& workspace) : m_workspace(workspace) {
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
    describe(this, Tr::later("Leads to"));
    connect(this, &QComboBox::activated, this, [this](int row) {
        const std::vector<Destination> places = PackExits(m_workspace.pack()->pack()).places();
        connectExit(*m_workspace.pack(), m_level, m_goal, row == 0 ? std::nullopt : std::optional(places.at(row - 1)));
    });
}

void ExitChooser::present(int level, std::optional<ActorId> goal) {
    m_level = level;
    m_goal = goal;
    const std::shared_ptr<const Pack> pack = m_workspace.shownPack();
    const PackExits exits(*pack);
    const Pack::Placing& placing = pack->levels[level].placing;
    const QString own = goal ? placing.exits.value(*goal) : placing.next;
    clear();
    setPlaceholderText(own);
    addItem(goal && !placing.next.isEmpty() ? Tr::tr("As the level: %1").arg(exits.titleOf(exits.stageOf(level).next))
                                            : Tr::tr("Next in the list: %1").arg(exits.titleOf(exits.after(level))));
    setCurrentIndex(own.isEmpty() ? 0 : -1);
    for (const Destination place : exits.places()) {
        addItem(place.isLevel() ? QStringLiteral("%1.  %2").arg(QString::number(place.index + 1), exits.titleOf(place))
                                : u'★' + (u' ' + exits.titleOf(place)));
        if (exits.find(own) == place)
            setCurrentIndex(count() - 1);
    }
}

} // namespace kekkai
