#include "goal_exits.h"

#include "pack_exits.h"

namespace kekkai {

namespace {

std::vector<ActorId> selectedGoals(const LevelDocument& document) {
    std::vector<ActorId> goals;
    for (const int place : document.selection())
        if (const Actor& actor = document.level().actors[place]; std::holds_alternative<GoalActor>(actor.data))
            goals.push_back(actor.id);
    return goals;
}

} // namespace

QStringList exitsOfSelection(const Workspace& workspace) {
    QStringList exits;
    if (const std::optional<int> level = workspace.placeInPack())
        for (const ActorId goal : selectedGoals(workspace.current()))
            exits << workspace.pack()->pack().levels[*level].placing.exits.value(goal);
    return exits;
}

void giveExitsToSelection(Workspace& workspace, const QStringList& exits) {
    const std::optional<int> level = exits.empty() ? std::nullopt : workspace.placeInPack();
    const std::vector<ActorId> goals = level ? selectedGoals(workspace.current()) : std::vector<ActorId>();
    if (!level || std::ssize(goals) != exits.size())
        return;
    workspace.pack()->edit(Tr::later("Connect an Exit"), [&](Pack& pack) {
        for (qsizetype place = 0; place < exits.size(); ++place)
            if (const std::optional<Destination> to = PackExits(pack).find(exits[place]))
                setExit(pack, *level, goals[place], to);
    });
}

} // namespace kekkai
