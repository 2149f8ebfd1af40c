#include "desktop_host.h"

#include "dialogs.h"
#include "file_error.h"
#include "language.h"
#include "output_file.h"
#include "painter_surface.h"
#include "pictures.h"
#include "ranking/score_post.h"
#include "replay_json.h"
#include "saved_game.h"
#include "settings.h"
#include "sound/sound.h"

#include <QTimer>

namespace kekkai {

DesktopHost::DesktopHost(Game game, const std::vector<Game>& others, QWidget& window)
    : m_game(std::move(game)), m_others(others), m_window(window), m_lowered(m_game.pack) {
    adoptOldUnlocks();
}

DesktopHost::~DesktopHost() {
    Sound::instance().setMusic(std::nullopt);
}

void DesktopHost::adoptOldUnlocks() {
    const int reached = std::min(settings::unlocked(m_game.key).get(), data().stages.count());
    if (reached < 2)
        return;
    SavedGame saved(data(), *this);
    for (int level = 1; level < reached; ++level)
        if (!saved.isUnlocked(level))
            saved.arrive(level, {});
}

Art DesktopHost::artOf(std::optional<int> level) const {
    const Pack& pack = *m_game.pack;
    return level ? kekkai::artOf(*pack.levels[*level].level, &pack) : kekkai::artOf(pack.cover(), &pack);
}

Options DesktopHost::options() const {
    return {std::clamp(settings::volume.get(), 0, 100),
            settings::muted.get(),
            shownLanguage(),
            m_window.isFullScreen(),
            static_cast<Options::Buttons>(std::clamp(settings::screenButtons.get(), 0, 2)),
            settings::playerName.get().simplified().toStdString(),
            settings::scoreUrl.get().toStdString()};
}

void DesktopHost::setOptions(const Options& options) {
    settings::volume.set(options.volume);
    settings::muted.set(options.muted);
    settings::screenButtons.set(static_cast<int>(options.buttons));
    settings::playerName.set(QString::fromStdString(options.name));
    settings::scoreUrl.set(QString::fromStdString(options.scoreUrl));
    Sound::instance().followSettings();
    if (options.language != shownLanguage())
        chooseLanguage(options.language);
    if (options.fullScreen != m_window.isFullScreen())
        m_window.setWindowState(m_window.windowState() ^ Qt::WindowFullScreen);
}

QString DesktopHost::keyOf(std::string_view key) const {
    return settings::progressIn(m_game.identity) + QByteArray(key.data(), std::ssize(key)).toPercentEncoding();
}

std::optional<std::string> DesktopHost::stored(std::string_view key) const {
    const QVariant value = QSettings().value(keyOf(key));
    return value.isValid() ? std::optional(value.toString().toStdString()) : std::nullopt;
}

void DesktopHost::store(std::string_view key, std::string_view value) {
    QSettings().setValue(keyOf(key), QString::fromUtf8(value.data(), std::ssize(value)));
}

RankingTable DesktopHost::ranking() {
    Ranking::Table read = Ranking(m_game.key).read();
    RankingTable table;
    for (RankedRun& run : read.runs) {
        table.latest = run.file == m_lastRun ? static_cast<int>(table.rows.size()) : table.latest;
        table.rows.push_back({run.name.simplified().toStdString(), run.score, run.firstStage(), run.stage,
                              run.completed, run.ticks,
                              run.date.toLocalTime().toString(QStringLiteral("yyyy-MM-dd HH:mm")).toStdString(),
                              std::move(run.replays)});
    }
    for (const QString& warning : read.warnings.mid(0, 2))
        table.warnings.push_back(warning.toStdString());
    return table;
}

void DesktopHost::record(const Campaign& finished, std::string_view name) {
    const RankedRun run{QString::fromUtf8(name.data(), std::ssize(name)),
                        finished.world().score,
                        finished.stageNumber(),
                        finished.outcome() == Campaign::Outcome::Ending,
                        finished.ticksPlayed(),
                        QDateTime::currentDateTime(),
                        finished.replays()};
    m_storeFailure.reset();
    m_postFailure.reset();
    try {
        m_lastRun = Ranking(m_game.key).add(run);
    } catch (const FileError& error) {
        m_storeFailure = error.message();
    }
    if (const QString url = settings::scoreUrl.get(); !url.isEmpty())
        postScore(QUrl(url, QUrl::StrictMode), run, this,
                  [this, number = ++m_runs](const std::optional<QString>& failure) {
                      if (number == m_runs)
                          m_postFailure.emplace(failure);
                  });
}

std::string DesktopHost::notice() const {
    QStringList lines;
    if (m_storeFailure)
        lines << Tr::tr("The score could not be stored: %1").arg(*m_storeFailure);
    if (m_postFailure)
        lines << (*m_postFailure ? Tr::tr("The score could not be sent: %1").arg(**m_postFailure)
                                 : Tr::tr("The score was sent."));
    return lines.join(u'\n').toStdString();
}

void DesktopHost::play(Events events) {
    Sound::instance().play(events);
}

void DesktopHost::play(Tune effect) {
    Sound::instance().play(effect);
}

void DesktopHost::setMusic(std::optional<int> music) {
    Sound::instance().setMusic(music ? std::optional(m_lowered.music[*music]) : std::nullopt);
}

void DesktopHost::drawThumbnail(Surface& surface, int level, const Box& box) {
    QPainter& painter = static_cast<PainterSurface&>(surface).painter();
    const QSize pixels = painter.deviceTransform().mapRect(toQt(box)).size().toSize().expandedTo({1, 1});
    QImage& image = m_thumbnails[level];
    if (image.width() != pixels.width() && image.height() != pixels.height())
        image = pictureOf(*m_game.pack->levels[level].level, pixels, m_game.pack.get());
    QRectF place({}, QSizeF(image.size()) * (box.size().x / pixels.width()));
    place.moveCenter(toQt(box.centre()));
    painter.drawImage(place, image);
}

void DesktopHost::saveReplays(std::vector<Replay> replays) {
    QTimer::singleShot(0, this, [this, bytes = replayBytes(replays)] {
        const QString path =
            askSavePath(&m_window, Tr::tr("Save the Replay"), QDir::home().filePath(QStringLiteral("replay.json")),
                        Tr::tr("Kekkai replays (*.json)"));
        if (!path.isEmpty())
            attempt(&m_window, Tr::tr("The replay was not saved."),
                    [&] { OutputFile(path, FileKind::Replay, {}).write(bytes); });
    });
}

std::vector<std::string> DesktopHost::gameTitles() const {
    std::vector<std::string> titles;
    titles.reserve(m_others.size());
    for (const Game& other : m_others)
        titles.push_back(shown(other.pack->name).toStdString());
    return titles;
}

} // namespace kekkai
