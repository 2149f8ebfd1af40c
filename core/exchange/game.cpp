#include "game.h"

#include "digest.h"
#include "pack_exits.h"
#include "replay_json.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace kekkai {

namespace {

/// Empty for levels that only follow one another, so that the rankings of such packs keep their keys.
QByteArray rulesBetweenLevels(const std::shared_ptr<const Pack>& pack) {
    const Stages stages = stagesOf(pack);
    QByteArray rules = stages.lives ? "lives " + QByteArray::number(*stages.lives) : QByteArray();
    for (const std::string& flag : stages.lasting)
        rules += " flag " + QByteArray::fromStdString(flag);
    for (int level = 0; level < stages.count(); ++level) {
        const Stage& stage = stages.levels[level];
        const auto note = [&](const char* what, std::int64_t first, std::int64_t second) {
            rules += ' ' + QByteArray::number(level) + what + QByteArray::number(qint64{first}) + ' ' +
                     QByteArray::number(qint64{second});
        };
        const auto noteExit = [&](ActorId goal, Destination to) {
            note(to.isLevel() ? " to " : " ends ", goal, to.index);
        };
        if (stage.difficulty != level + 1)
            note(" at ", stage.difficulty, 0);
        if (level + 1 < stages.count() ? stage.next != Destination{Destination::Kind::Level, level + 1}
                                       : !stage.next.wraps && stage.next != Destination())
            noteExit(Actor::noId, stage.next);
        for (const auto& exit : stage.exits)
            noteExit(exit.first, exit.second);
    }
    return rules;
}

} // namespace

Game Game::of(Pack pack) {
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const Pack::Entry& entry : pack.levels)
        hash.addData(digestText(digestOf(entry.level->header, entry.level->parts())).toLatin1());
    hash.addData(pack.loop ? "loop" : "once");
    const auto shared = std::make_shared<const Pack>(std::move(pack));
    hash.addData(rulesBetweenLevels(shared));
    return {shared, QString::fromLatin1(hash.result().toHex().left(16)), identityOf(*shared)};
}

Game Game::of(Pack pack, const QString& file) {
    if (pack.name == Text{})
        pack.name.en = QFileInfo(file).completeBaseName();
    return of(std::move(pack));
}

} // namespace kekkai
