#include "page_host.h"

#include "level_painter.h"
#include "lines.h"
#include "run_json.h"
#include "script_values.h"

namespace kekkai {

// The keys and their values are stored in players' browsers, so they must never change their meaning.

namespace {

constexpr std::string_view optionsKey = "kekkai/options";

ScriptValue load(std::string_view key) {
    return ScriptValue(page::load(key.data(), key.size()));
}

} // namespace

PageHost::PageHost(Bundle bundle)
    : m_bundle(std::move(bundle)), m_scenes(m_bundle.levels.size()), m_mixer([this](Tune tune) {
          for (const Bundle::Score& score : m_bundle.scores)
              if (score.name == tune)
                  return score.notes;
          return std::string();
      }) {
    m_bundle.game.stages.sceneOf = [this](int level) {
        if (!m_scenes[level])
            m_scenes[level] = sceneFrom(std::exchange(m_bundle.levels[level].scene, {}));
        return m_scenes[level];
    };
    const ScriptValue kept = load(optionsKey);
    m_hasChosenLanguage = static_cast<bool>(kept["language"]);
    const bool isJapanese = m_hasChosenLanguage ? kept["language"].text() == "ja" : page::prefersJapanese();
    m_options = {.volume = kept["volume"].count(usualVolume, 0, 100),
                 .muted = kept["muted"].whole() != 0,
                 .language = isJapanese ? Language::Japanese : Language::English,
                 .buttons = static_cast<Options::Buttons>(kept["buttons"].count(0, 0, 2)),
                 .name = kept["name"].text()};
    useOptions();
}

Decor PageHost::decorOf(std::optional<int> level) const {
    Decor decor = level ? m_bundle.levels[*level].decor : m_bundle.cover;
    decor.language = m_options.language;
    return decor;
}

void PageHost::useOptions() {
    m_mixer.setGain(m_options.muted ? 0 : m_options.volume / 100.0);
}

Options PageHost::options() const {
    Options now = m_options;
    now.fullScreen = page::isFullScreen();
    return now;
}

void PageHost::setOptions(const Options& options) {
    m_hasChosenLanguage = m_hasChosenLanguage || options.language != m_options.language;
    m_options = options;
    useOptions();
    page::setFullScreen(options.fullScreen);
    ScriptWriter out;
    out.beginObject();
    out.key("volume").number(options.volume);
    out.key("muted").flag(options.muted);
    if (m_hasChosenLanguage)
        out.key("language").string(options.language == Language::Japanese ? "ja" : "en");
    out.key("buttons").number(static_cast<int>(options.buttons));
    out.key("name").string(options.name);
    out.end();
    page::save(optionsKey.data(), optionsKey.size());
}

std::string PageHost::progressKey(std::string_view key) const {
    return ("kekkai/" + m_bundle.identity + "/progress/").append(key);
}

std::string PageHost::rankingKey() const {
    return "kekkai/" + m_bundle.identity + "/ranking/" + m_bundle.rankingKey + '/';
}

std::optional<std::string> PageHost::stored(std::string_view key) const {
    const ScriptValue value = load(progressKey(key));
    return value ? std::optional(value.text()) : std::nullopt;
}

void PageHost::store(std::string_view key, std::string_view value) {
    const std::string whole = progressKey(key);
    ScriptWriter::string(value);
    page::save(whole.data(), whole.size());
}

RankingTable PageHost::ranking() {
    const std::string key = rankingKey();
    const auto standing = [](const RankingTable::Row& row) {
        return standingOf(row.score, row.completed, row.firstStage, row.lastStage, row.ticks);
    };
    RankingTable table;
    int latest = -1;
    for (const ScriptValue run : ScriptValue(page::loadRuns(key.data(), key.size())).items()) {
        std::vector<Replay> replays = replaysIn(run["replays"]);
        if (replays.empty())
            continue;
        const Start& first = replays.front().start;
        RankingTable::Row row{run["name"].text(),
                              run["score"].whole(),
                              first.level.value_or(first.stage),
                              run["stage"].count(1, 1, 1'000'000),
                              run["completed"].whole() != 0,
                              run["ticks"].whole(),
                              run["shownDate"].text(),
                              std::move(replays)};
        const auto after = std::ranges::partition_point(
            table.rows, [&](const RankingTable::Row& other) { return standing(other) <= standing(row); });
        const int place = static_cast<int>(after - table.rows.begin());
        latest = run["isLatest"].whole() != 0 ? place : latest + (place <= latest ? 1 : 0);
        table.rows.insert(after, std::move(row));
    }
    table.latest = std::max(0, latest);
    return table;
}

void PageHost::record(const Campaign& finished, std::string_view name) {
    ScriptWriter out;
    out.beginObject();
    out.key("name").string(name);
    out.key("score").number(finished.world().score);
    out.key("stage").number(finished.stageNumber());
    out.key("completed").flag(finished.outcome() == Campaign::Outcome::Ending);
    out.key("ticks").number(finished.ticksPlayed());
    out.key("replays").beginArray();
    for (const Replay& replay : finished.replays())
        writeReplay(out, replay);
    out.end();
    out.end();
    const std::string key = rankingKey();
    page::saveRun(key.data(), key.size());
}

std::string PageHost::notice() const {
    return page::isStoring() ? std::string() : lines::notStored.in(m_options.language);
}

void PageHost::saveReplays(std::vector<Replay> replays) {
    ScriptWriter out;
    writeReplays(out, replays);
    page::download();
}

void PageHost::play(Events events) {
    if (page::isSounding())
        m_mixer.play(events);
}

void PageHost::play(Tune effect) {
    if (page::isSounding())
        m_mixer.play(effect);
}

void PageHost::setMusic(std::optional<int> music) {
    if (!music || !page::isSounding())
        return m_mixer.setMusic(std::nullopt);
    const Bundle::Track& track = m_bundle.tracks[*music];
    if (track.sound && std::exchange(m_sound, track.sound) != track.sound) {
        m_recording.reset();
        page::decodeSound(*track.sound);
    }
    if (track.sound && m_recording && *m_recording)
        m_mixer.setMusic(*m_recording);
    else
        m_mixer.setMusic(track.tune.empty() || (track.sound && !m_recording) ? std::nullopt
                                                                             : std::optional<Tune>(track.tune));
}

void PageHost::takeSound(int file, std::shared_ptr<const Recording> recording) {
    if (file == m_sound)
        m_recording = std::move(recording);
}

void PageHost::drawThumbnail(Surface& /*surface*/, int level, const Box& box) {
    const ScenePtr scene = game().stages.sceneOf(level);
    const Box bounds = scene->rules.bounds();
    const Vec2 half = bounds.size() * (Camera::fitting(bounds, box.size()).zoom / 2);
    m_surface.drawKept(level, Box::around(box.centre(), half), [&](Vec2 size) {
        paintWholeLevel(m_surface, Camera::fitting(bounds, size), 1, decorOf(level), scene->rules, scene->parts);
    });
}

} // namespace kekkai
