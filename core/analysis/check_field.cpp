#include "check.h"
#include "check_rooms.h"
#include "field_states.h"
#include "reach_shading.h"
#include "reasons.h"

namespace kekkai {

namespace {

using Outlook = Report::Outlook;

Phrase deedOf(const Doom& doom, const StateGraph& graph) {
    const StateGraph::Edge& edge = *doom.steps.back().edge;
    const Traits traits = graph.rooms().ground().scene().parts[doom.cause].traits;
    if (graph.rooms().move(edge.move).kind == Move::Kind::Wait)
        return Tr::later("letting this timer run out");
    if (traits.oneWay || traits.portal)
        return traits.oneWay ? Tr::later("taking this ledge") : Tr::later("going through this portal");
    if (traits.pickup)
        return traits.key ? Tr::later("taking this key") : Tr::later("taking this gem");
    if (traits.lever || traits.talks)
        return traits.lever ? Tr::later("working this lever") : Tr::later("talking to this person");
    return traits.checkpoint ? Tr::later("touching this checkpoint") : Tr::later("going this way");
}

/// The gem, or else the key, that the player then lacks and cannot get.
std::optional<int> lossIn(const Doom& doom, const StateGraph& graph) {
    const Ground& ground = graph.rooms().ground();
    const Reach reach(graph, doom.steps.back().edge->to);
    const Reasons reasons(ground, reach.areas);
    // One that was used on the way is not what is missing.
    const auto unusedKeyTo = [&](int actor) {
        const std::optional<int> key = reasons.keyTo(actor);
        const bool isUsed = std::ranges::any_of(doom.steps, [&](const Doom::Step& step) {
            return step.edge->move >= 0 && graph.rooms().move(step.edge->move).cause == key;
        });
        return isUsed ? std::nullopt : key;
    };
    for (int kind = 0; kind < ground.gemKindCount(); ++kind)
        if (const int gem = ground.gemsOfKind(kind).front(); !doom.taken.has(kind) && !reach.gems.has(kind))
            return unusedKeyTo(gem).value_or(gem);
    for (const int goal : reach.goals.empty() ? ground.scene().goals : std::vector<int>())
        if (const auto key = unusedKeyTo(goal))
            return key;
    return std::nullopt;
}

/// `loss` is what the player then lacks, or else the doom's own cause.
Remarks remarksOn(const Doom& doom, const StateGraph& graph, Code code, int loss) {
    const Scene& scene = graph.rooms().ground().scene();
    const Remark lack{Tr::later("%1 is then out of reach."), {Subject::of(scene, loss)}};
    Remarks remarks;
    if (doom.steps.back().edge->isMiss) {
        remarks = {{Tr::later("A miss can bring the player back here with no way to clear the level.")}};
        if (loss != doom.cause)
            remarks.push_back(lack);
        return remarks;
    }
    if (loss != doom.cause && !scene.parts[doom.cause].traits.start)
        remarks = {{Tr::later("%1 before %2 leaves no way back."), lack.subjects, deedOf(doom, graph)}};
    else
        remarks = {{code == Code::Trap ? Tr::later("%1 can leave no way to clear the level without a miss.")
                                       : Tr::later("%1 can leave no way to clear the level."),
                    {},
                    deedOf(doom, graph)}};
    if (code == Code::Softlock)
        remarks.push_back({Tr::later("Giving up a life does not help.")});
    return remarks;
}

/// A ride through a ledge counts as touching all that it could, though no one ride may touch a gem and then a goal.
bool anyLedgeHasGemAndGoal(const Ground& ground) {
    QSet<int> withGem;
    QSet<int> withGoal;
    for (int area = 0; area < std::ssize(ground.areas()); ++area) {
        const int ledge = ground.areas()[area].ledge;
        for (const int place : ledge < 0 ? std::span<const int>() : ground.marksOf(area)) {
            if (ground.marks()[place].kind == Mark::Kind::Goal)
                withGoal << ledge;
            else if (ground.marks()[place].isNeeded)
                withGem << ledge;
        }
    }
    return withGem.intersects(withGoal);
}

class FieldCheck {
public:
    FieldCheck(std::shared_ptr<const Ground> ground, const Start& start, Report& report, const Progress& progress)
        : m_ground(std::move(ground)), m_scene(m_ground->scene()), m_states(m_ground, start, progress),
          m_report(report), m_progress(progress) {}

    void run() {
        const StateGraph* clean = m_states.quick(false);
        if (!clean)
            return;
        const Reach reach(*clean, 0);
        checkRooms(
            m_scene, m_ground->mesh(),
            [&](int cell) {
                const auto areas = m_ground->areasOf(cell);
                return std::ranges::any_of(areas, [&](int area) { return reach.areas[area]; });
            },
            m_report.problems);
        const bool anyUnreached = reportUnreached(reach);
        const StateGraph* whole = clean->canWin() ? m_states.whole(false) : nullptr;
        m_report.reach =
            shadingOf(m_ground, whole ? *whole : *clean, !m_scene.goals.empty() && (clean->canWin() || !anyUnreached));
        if (m_scene.goals.empty())
            m_report.outlook = Outlook::Sandbox;
        else if (clean->canWin())
            judgeOpenLevel(whole);
        else
            judgeShutLevel(anyUnreached);
    }

private:
    bool reportUnreached(const Reach& reach) {
        const auto isReached = [&](const Reach& within, const StateGraph& graph, int actor) {
            return m_scene.parts[actor].traits.goal ? within.goals.contains(actor)
                                                    : (within.gems | graph.firstGems()).has(m_ground->kindOfGem(actor));
        };
        std::optional<Reach> reckless;
        std::optional<Reasons> reasons;
        int explained = 0;
        for (const std::vector<int>* actors : {&m_scene.gems, &m_scene.goals})
            for (const int actor : *actors) {
                if (isReached(reach, *m_states.quick(false), actor))
                    continue;
                const StateGraph* withMisses = m_ground->knowsArrivals(true) ? m_states.quick(true) : nullptr;
                if (!reasons) {
                    reasons.emplace(*m_ground, reach.areas);
                    if (withMisses)
                        reckless.emplace(*withMisses, 0);
                }
                const bool never = reckless && !isReached(*reckless, *withMisses, actor);
                const Phrase certain = actors == &m_scene.gems ? Tr::later("The player cannot reach this gem.")
                                                               : Tr::later("The player cannot reach this goal.");
                const Phrase likely = actors == &m_scene.gems
                                          ? Tr::later("The player cannot reach this gem without a miss.")
                                          : Tr::later("The player cannot reach this goal without a miss.");
                m_report.problems.push_back({Code::Unreachable,
                                             never ? Severity::Error : Severity::Warning,
                                             never ? certain : likely,
                                             m_scene.parts[actor].centre,
                                             {actor}});
                constexpr int mostExplained = 200;
                if (++explained <= mostExplained)
                    m_report.problems.back().remarks = reasons->whyNot(actor);
            }
        return reasons.has_value();
    }

    /// Gives whether it has found them all.
    bool reportDooms(const StateGraph* graph, Code code) {
        if (!graph)
            return false;
        const Dooms dooms = doomsIn(*graph, m_progress);
        constexpr std::int64_t mostWork = 3'000'000;
        std::int64_t work = 0;
        for (const Doom& doom : dooms.list) {
            const int loss = work < mostWork ? lossIn(doom, *graph).value_or(doom.cause) : doom.cause;
            work += graph->rooms().work() / 8;
            m_report.problems.push_back({.code = code,
                                         .phrase = Phrase::verbatim(""),
                                         .at = doom.at,
                                         .actors = {doom.cause},
                                         .remarks = remarksOn(doom, *graph, code, loss)});
        }
        m_anyDoom = m_anyDoom || !dooms.list.empty();
        return dooms.isExact;
    }

    void reportSkippable() {
        std::int64_t work = 6'000'000;
        for (const auto& effect : m_ground->logic().effects()) {
            const Parts& parts = m_scene.parts[effect.first];
            if ((!parts.traits.key && !parts.traits.lever) || effect.second.drivesMotion ||
                m_states.canWinWithout(effect.first, work) != true)
                continue;
            m_report.problems.push_back({Code::Skippable,
                                         Severity::Warning,
                                         parts.traits.key ? Tr::later("The level can be cleared without this key.")
                                                          : Tr::later("The level can be cleared without this lever."),
                                         parts.centre,
                                         {effect.first}});
        }
    }

    void judgeOpenLevel(const StateGraph* whole) {
        const bool knowsTraps = reportDooms(whole, Code::Trap);
        const bool knowsAll = whole && reportDooms(m_states.whole(true), Code::Softlock) && knowsTraps;
        reportSkippable();
        if (!knowsAll)
            m_report.outlook = m_states.quick(false)->isExact() ? Outlook::TrapsUnknown : Outlook::Unknown;
        else if (anyLedgeHasGemAndGoal(*m_ground))
            m_report.outlook = Outlook::Unknown;
        else if (m_ground->anyMoves() || !m_ground->knowsArrivals(true))
            m_report.outlook = Outlook::UpToMotion;
        else
            m_report.outlook = m_ground->logic().timers().empty() ? (m_anyDoom ? Outlook::Open : Outlook::Proven)
                                                                  : Outlook::UpToTiming;
    }

    void judgeShutLevel(bool anyUnreached) {
        const StateGraph* withMisses = m_states.quick(true);
        const bool isHopeless = withMisses && !withMisses->canWin() && m_ground->knowsArrivals(true);
        m_report.outlook =
            isHopeless ? Outlook::Blocked : (m_ground->knowsArrivals(false) ? Outlook::NeedsMiss : Outlook::UpToMotion);
        // Each can be reached, but not all on one route.
        if (!anyUnreached)
            m_report.problems.push_back(
                {Code::Unreachable,
                 isHopeless ? Severity::Error : Severity::Warning,
                 isHopeless ? Tr::later("The player cannot reach a goal with every gem.")
                            : Tr::later("The player cannot reach a goal with every gem, without a miss."),
                 m_scene.parts[m_scene.goals.front()].centre,
                 {m_scene.goals.front()}});
        const auto blameStart = [&](Code code, Phrase phrase) {
            if (!anyUnreached)
                m_report.problems.push_back({code, Severity::Warning, phrase, m_scene.start(), {*m_scene.player}});
        };
        blameStart(Code::Trap,
                   isHopeless
                       ? Tr::later("No single route takes every gem and then a goal.")
                       : Tr::later("No single route takes every gem and then a goal, so the level needs a miss."));
        if (isHopeless)
            blameStart(Code::Softlock,
                       Tr::later("However many lives are given up, no route takes every gem and then a goal."));
        else if (withMisses && withMisses->canWin())
            reportDooms(m_states.whole(true), Code::Softlock);
    }

    std::shared_ptr<const Ground> m_ground;
    const Scene& m_scene;
    FieldStates m_states;
    Report& m_report;
    const Progress& m_progress;
    bool m_anyDoom = false;
};

} // namespace

void checkField(const ScenePtr& scene, const Start& start, Report& report, const Progress& progress) {
    if (auto ground = Ground::of(scene, start, {}, progress))
        FieldCheck(std::move(ground), start, report, progress).run();
}

} // namespace kekkai
