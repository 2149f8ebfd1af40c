#include "pack_exits.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace kekkai {

namespace {

QString likeness(const QString& name) {
    return name.normalized(QString::NormalizationForm_KC).trimmed().toCaseFolded();
}

QString idFrom(const Text& name, const QString& otherwise) {
    const QString words = name.in(Language::English).simplified().left(40);
    return (words.isEmpty() ? otherwise : words).toLower().replace(u' ', u'-');
}

} // namespace

PackExits::PackExits(const Pack& pack) : m_pack(pack) {
    const std::vector<Destination> all = places();
    const auto claim = [&](const QString& name, Destination place) {
        const bool isFree = !name.isEmpty() && !m_named.contains(likeness(name));
        if (isFree)
            m_named.insert(likeness(name), place);
        return isFree;
    };
    for (const Destination place : all) {
        const QString own = place.isLevel() ? pack.levels[place.index].placing.id
                                            : (pack.endings.empty() ? QString() : pack.endings[place.index].id);
        m_ids << (claim(own, place) ? own : QString());
    }
    QHash<QString, int> uses;
    for (size_t i = 0; i < all.size(); ++i) {
        QString& id = m_ids[static_cast<qsizetype>(i)];
        if (!id.isEmpty())
            continue;
        const Pack::Entry* entry = all[i].isLevel() ? &pack.levels[i] : nullptr;
        const QString stem =
            entry ? idFrom(entry->level ? entry->level->header.name : Text(),
                           entry->path.isEmpty() ? QStringLiteral("level") : QFileInfo(entry->path).completeBaseName())
                  : idFrom(pack.endings.empty() ? Text() : pack.endings[all[i].index].name, QStringLiteral("end"));
        do
            id = ++uses[stem] == 1 ? stem : stem + u'-' + QString::number(uses[stem]);
        while (!claim(id, all[i]));
    }
    for (int level = 0; level < std::ssize(pack.levels); ++level)
        for (const QString& name : {pack.levels[level].path, QFileInfo(pack.levels[level].path).completeBaseName()})
            claim(name, {Destination::Kind::Level, level});
    claim(QStringLiteral("end"), {Destination::Kind::Ending, 0});
}

std::vector<Destination> PackExits::places() const {
    std::vector<Destination> all;
    all.reserve(m_pack.levels.size() + m_pack.endings.size() + 1);
    for (int level = 0; level < std::ssize(m_pack.levels); ++level)
        all.push_back({Destination::Kind::Level, level});
    for (int ending = 0; ending == 0 || ending < std::ssize(m_pack.endings); ++ending)
        all.push_back({Destination::Kind::Ending, ending});
    return all;
}

QString PackExits::idOf(Destination place) const {
    return m_ids[place.index + (place.isLevel() ? 0 : std::ssize(m_pack.levels))];
}

std::optional<Destination> PackExits::find(const QString& name) const {
    const auto found = m_named.find(likeness(name));
    return found == m_named.end() ? std::nullopt : std::optional(*found);
}

Destination PackExits::after(int level) const {
    for (int next = level + 1; next < std::ssize(m_pack.levels); ++next)
        if (!m_pack.levels[next].placing.secret)
            return {Destination::Kind::Level, next};
    return m_pack.loop ? Destination{Destination::Kind::Level, 0, true} : Destination{Destination::Kind::Ending, 0};
}

Stage PackExits::stageOf(int level) const {
    const Pack::Placing& placing = m_pack.levels[level].placing;
    Stage stage{m_ids[level].toStdString(), placing.difficulty > 0 ? placing.difficulty : level + 1,
                find(placing.next).value_or(after(level))};
    for (auto exit = placing.exits.begin(); exit != placing.exits.end(); ++exit)
        stage.exits.emplace_back(exit.key(), find(*exit).value_or(after(level)));
    return stage;
}

QString PackExits::titleOf(Destination place) const {
    constexpr int longest = 60;
    if (!place.isLevel()) {
        const QString name = m_pack.endings.empty() ? QString() : shown(m_pack.endings[place.index].name).simplified();
        if (!name.isEmpty())
            return name.left(longest);
        return m_pack.endings.size() > 1 ? Tr::tr("Ending %1").arg(place.index + 1) : Tr::tr("The ending");
    }
    const Pack::Entry& entry = m_pack.levels[place.index];
    const QString name = entry.level ? shown(entry.level->header.name).simplified() : QString();
    return (name.isEmpty() ? (entry.path.isEmpty() ? Tr::tr("Level %1").arg(place.index + 1) : entry.path) : name)
        .left(longest);
}

QString identityOf(const Pack& pack) {
    const QByteArray words = (pack.name.in(Language::English) + u'\n' + pack.author).toUtf8();
    return pack.id.isEmpty()
               ? QString::fromLatin1(QCryptographicHash::hash(words, QCryptographicHash::Sha1).toHex().left(32))
               : pack.id;
}

void pin(Pack& pack) {
    const PackExits exits(pack);
    const auto pinExit = [&](QString& name) {
        if (const auto place = exits.find(name))
            name = exits.idOf(*place);
    };
    if (pack.name != Text())
        pack.id = identityOf(pack);
    for (int level = 0; level < std::ssize(pack.levels); ++level) {
        Pack::Entry& entry = pack.levels[level];
        entry.placing.id = exits.idOf({Destination::Kind::Level, level});
        if (entry.level && entry.level->header.mode == Mode::Enclose)
            entry.placing.difficulty = exits.stageOf(level).difficulty;
        pinExit(entry.placing.next);
        std::ranges::for_each(entry.placing.exits, pinExit);
    }
    for (int ending = 0; ending < std::ssize(pack.endings); ++ending)
        pack.endings[ending].id = exits.idOf({Destination::Kind::Ending, ending});
}

int remove(Pack& pack, Destination place) {
    const QString id = PackExits(pack).idOf(place);
    if (place.isLevel())
        pack.levels.erase(pack.levels.begin() + place.index);
    else
        pack.endings.erase(pack.endings.begin() + place.index);
    qsizetype lost = 0;
    for (Pack::Entry& entry : pack.levels) {
        if (entry.placing.next == id) {
            entry.placing.next.clear();
            ++lost;
        }
        for (const ActorId goal : entry.placing.exits.keys(id))
            lost += entry.placing.exits.remove(goal);
    }
    return static_cast<int>(lost);
}

void setExit(Pack& pack, int level, std::optional<ActorId> goal, std::optional<Destination> to) {
    const QString id = to ? PackExits(pack).idOf(*to) : QString();
    Pack::Placing& placing = pack.levels[level].placing;
    if (!goal)
        placing.next = id;
    else if (to)
        placing.exits[*goal] = id;
    else
        placing.exits.remove(*goal);
}

QList<ActorId> strayExitsOf(const Pack::Entry& entry) {
    if (!entry.level || entry.placing.exits.empty())
        return {};
    QMap<ActorId, QString> stray = entry.placing.exits;
    for (const Actor& actor : entry.level->actors)
        if (std::holds_alternative<GoalActor>(actor.data))
            stray.remove(actor.id);
    return stray.keys();
}

void dropStrayExits(Pack::Entry& entry) {
    for (const ActorId goal : strayExitsOf(entry))
        entry.placing.exits.remove(goal);
}

void swapLevels(Pack& pack, int first, int second) {
    const bool isMapped = std::ranges::any_of(pack.levels, [](const Pack::Entry& entry) {
        return !entry.placing.next.isEmpty() || !entry.placing.exits.empty();
    });
    const auto idsAfter = [&] {
        const PackExits exits(pack);
        QStringList ids;
        for (int level = 0; level < std::ssize(pack.levels); ++level)
            ids << (exits.after(level).wraps ? QString() : exits.idOf(exits.after(level)));
        return ids;
    };
    QStringList before = idsAfter();
    std::swap(pack.levels[first], pack.levels[second]);
    before.swapItemsAt(first, second);
    const QStringList after = idsAfter();
    for (int level = 0; level < std::ssize(pack.levels) && isMapped; ++level)
        if (QString& next = pack.levels[level].placing.next; next.isEmpty() && before[level] != after[level])
            next = before[level];
}

Stages stagesOf(std::shared_ptr<const Pack> pack) {
    Stages stages;
    const PackExits exits(*pack);
    for (int level = 0; level < std::ssize(pack->levels); ++level)
        stages.levels.push_back(exits.stageOf(level));
    if (pack->hasUnlimitedLives || pack->lives > 0)
        stages.lives = pack->hasUnlimitedLives ? unlimitedLives : pack->lives;
    for (const Term& term : pack->lasting)
        stages.lasting.push_back(term.flag.toStdString());
    stages.sceneOf = [pack = std::move(pack)](int level) { return sceneOf(*pack->levels[level].level); };
    return stages;
}

} // namespace kekkai
