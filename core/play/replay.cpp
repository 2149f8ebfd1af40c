#include "replay.h"

#include "digest.h"

namespace kekkai {

Keys Replay::keysAt(std::int64_t ticksRun) const {
    const auto after = std::ranges::partition_point(inputs, [&](const Input& input) { return input.tick <= ticksRun; });
    return after == inputs.begin() ? Keys{} : std::prev(after)->keys;
}

void Replay::append(Keys keys) {
    if (keys != (inputs.empty() ? Keys{} : inputs.back().keys))
        inputs.push_back({ticks, keys});
    ++ticks;
}

void Replay::truncate(std::int64_t newTicks) {
    ticks = std::min(ticks, newTicks);
    while (!inputs.empty() && inputs.back().tick >= ticks)
        inputs.pop_back();
    stamp.reset();
}

void Replay::stampWith(const World& last) {
    stamp = Stamp{simulationVersion, digestOf(*last.scene), digestOf(last)};
}

World playedOut(ScenePtr scene, const Replay& replay) {
    World world = startWorld(std::move(scene), replay.start);
    while (world.tick < replay.ticks)
        tick(world, replay.keysAt(world.tick));
    return world;
}

Replay stampedFor(ScenePtr scene, Replay replay) {
    replay.stampWith(playedOut(std::move(scene), replay));
    return replay;
}

Line lineFor(ReplayMismatch mismatch) {
    constexpr std::array<Line, 3> causes{
        {{"The replay no longer fits: the level has changed since it was recorded.",
          "記録後にステージが変更されたため、記録どおりに再生されない場合があります。"},
         {"The replay may not fit: it was recorded under another version of the rules.",
          "別のバージョンのルールで記録されたため、記録どおりに再生されない場合があります。"},
         {"The replay no longer fits: it ends differently from the run that was recorded.",
          "このリプレイは、記録時とは違う結果になりました。"}}};
    return causes[static_cast<int>(mismatch)];
}

std::optional<ReplayMismatch> mismatchOf(const Replay& replay, const Scene& scene, const World* last) {
    if (!replay.stamp)
        return std::nullopt;
    if (replay.stamp->level != digestOf(scene))
        return ReplayMismatch::LevelChanged;
    // Few runs differ between versions of the rules, so an earlier one is blamed only once this run has.
    const bool strayed = last && last->tick == replay.ticks && replay.stamp->lastState != digestOf(*last);
    if (replay.stamp->simulation > simulationVersion || (strayed && replay.stamp->simulation != simulationVersion))
        return ReplayMismatch::OtherRules;
    if (strayed)
        return ReplayMismatch::EndsDifferently;
    return std::nullopt;
}

} // namespace kekkai
