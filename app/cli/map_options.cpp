#include "map_options.h"

#include "file_uses.h"
#include "ids.h"
#include "tiled/reimport.h"
#include "validation.h"

namespace kekkai {

namespace {

ImportChoices choicesIn(const Arguments& arguments, ImportChoices choices = {}) {
    QStringList keys;
    for (const Choice& choice : choicesOf(Becomes{}))
        keys << choice.key;
    for (const auto& kind : {std::pair{"layer", &choices.layers}, {"class", &choices.classes}}) {
        for (const QString& value : arguments.options.values(kind.first)) {
            const QString name = value.section(u'=', 0, -2);
            const QString what = value.section(u'=', -1).trimmed().toLower();
            if (!value.contains(u'=') || (!keys.contains(what) && what != u"guess"))
                throw FileError(Tr::tr("--%1 takes NAME=WHAT, where WHAT is one of %2.")
                                    .arg(kind.first, keys.join(QStringLiteral(", ")) + QStringLiteral(", guess")));
            what == u"guess" ? void(kind.second->remove(name))
                             : void(kind.second->insert(name, static_cast<Becomes>(keys.indexOf(what))));
        }
    }
    if (const auto scale = arguments.number("scale", headerFields().find("scale")->range, false))
        choices.scale = scale;
    choices.plain = choices.plain || arguments.options.isSet("plain");
    return choices;
}

void refuseStrayChoices(const Arguments& arguments, const Opened& opened) {
    const ImportChoices given = choicesIn(arguments);
    if (given != ImportChoices{} && (!opened.map || isFromKekkai(*opened.map)))
        throw FileError(
            Tr::tr("--layer, --class, --scale and --plain are for a Tiled map that Kekkai did not export."));
    for (const bool isLayer : {true, false}) {
        const QMap<QString, Becomes>& choices = isLayer ? given.layers : given.classes;
        for (auto choice = choices.begin(); choice != choices.end(); ++choice) {
            const auto isNamed = [&](const ImportRow& row) {
                return row.isLayer == isLayer && row.name == choice.key();
            };
            const auto offers = [&](const ImportRow& row) {
                return isNamed(row) && std::ranges::contains(row.options, *choice);
            };
            if (std::ranges::none_of(opened.rows, isNamed))
                throw FileError((isLayer ? Tr::tr("The map has no layer \"%1\".")
                                         : Tr::tr("The map has no objects of the class or name \"%1\"."))
                                    .arg(choice.key()));
            if (std::ranges::none_of(opened.rows, offers))
                throw FileError(Tr::tr("\"%1\" cannot become \"%2\".").arg(choice.key(), keyOf(*choice)));
        }
    }
}

} // namespace

Loaded<Opened> loadFor(const Arguments& arguments, const QString& path) {
    Loaded<Opened> loaded = loadAny(path, choicesIn(arguments));
    if (!arguments.options.isSet("reimport"))
        refuseStrayChoices(arguments, loaded.content);
    return loaded;
}

void reimportFor(const Arguments& arguments, Loaded<Opened>& loaded) {
    Level* level = std::get_if<Level>(&loaded.content.content);
    if (!level || level->mapOrigin.isEmpty() || loaded.content.map)
        throw FileError(Tr::tr("--reimport needs a level that was imported from a Tiled map."));
    ImportChoices remembered = level->header.tiled.choices;
    remembered.scale = level->header.scale;
    Loaded<Opened> fresh = loadMap(level->mapOrigin, choicesIn(arguments, remembered));
    refuseStrayChoices(arguments, fresh.content);
    auto& theirs = std::get<Level>(fresh.content.content);
    level->files.removeIf([](Assets::iterator held) { return !held->asset->hasContent(); });
    adoptFilesOf(theirs, level->files);
    ActorId next = firstFreeId(level->actors, limits::actors, level->header.tiled.highestId());
    Change change = reimporting(*level, std::move(theirs), fresh.content.map->warnings.empty(), [&] { return next++; });
    followRemovals(*level, change);
    apply(*level, change);
    refuseIf(faultInGroups(level->actors));
    loaded.content.rows = fresh.content.rows;
    loaded.warnings += fresh.warnings;
    loaded.sources += fresh.sources;
}

QByteArray listOfGuesses(const Opened& opened) {
    QStringList lines;
    for (const ImportRow& row : opened.rows) {
        const QString subject =
            (row.isLayer ? QStringLiteral("layer \"%1\" (%2)") : QStringLiteral("  class \"%1\" (%2)"))
                .arg(row.name, row.content());
        lines << printable(row.verdict ? QStringLiteral("%1: %2  %3")
                                             .arg(subject, keyOf(row.verdict->becomes), row.verdict->why.text())
                                             .trimmed()
                                             .prepend(row.isLayer ? "" : "  ")
                                       : subject);
    }
    if (lines.empty())
        return {};
    if (opened.guessedStart)
        lines << wordsForGuessedStart(*opened.guessedStart);
    lines << QStringLiteral("scale: ") + numberText(std::get<Level>(opened.content).header.scale);
    return lines.join(u'\n').toUtf8() + '\n';
}

} // namespace kekkai
