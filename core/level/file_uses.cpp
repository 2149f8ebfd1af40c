#include "file_uses.h"

namespace kekkai {

namespace {

/// A file that has changed on disk is still that file.
bool isSame(const AssetFile& a, const AssetFile& b) {
    return a.asset == b.asset || (!a.origin.isEmpty() && a.origin == b.origin) || a.asset->bytes == b.asset->bytes;
}

} // namespace

std::vector<FileUse> fileUsesOf(const Header& header, std::span<const Actor> actors, bool builtIn) {
    std::vector<FileUse> uses;
    QHash<std::pair<QString, bool>, size_t> known;
    const auto note = [&](const FileRef& reference, Medium medium) -> FileUse* {
        if (builtIn ? reference.path.isEmpty() : !namesAFile(reference, medium))
            return nullptr;
        const size_t index = known.value({reference.path, medium == Medium::Music}, uses.size());
        if (index == uses.size()) {
            known.insert({reference.path, medium == Medium::Music}, index);
            uses.push_back({reference.path, medium, {}});
        }
        return &uses[index];
    };
    note(header.music, Medium::Music);
    for (int place = 0; place < std::ssize(actors); ++place) {
        const Actor& actor = actors[place];
        if (const auto* layer = std::get_if<TilesActor>(&actor.data))
            for (const QString& file : layer->tiles.files)
                if (FileUse* use = note({file}, Medium::Picture);
                    use && (use->places.empty() || use->places.back() != place))
                    use->places.push_back(place);
        if (!actor.hasNotes() && !std::holds_alternative<ImageActor>(actor.data))
            continue;
        for (const size_t index : actor.type().fileFields) {
            const Field& field = actor.type().fields[index];
            if (FileUse* use = note(std::get<Accessor<Actor, FileRef>>(field.accessor).view(actor), field.medium))
                use->places.push_back(place);
        }
    }
    return uses;
}

Assets usedFiles(const Level& level) {
    Assets used;
    for (const FileUse& use : level.files.empty() ? std::vector<FileUse>() : fileUsesOf(level))
        if (level.files.contains(use.path))
            used.insert(use.path, level.files[use.path]);
    return used;
}

void renameFiles(Actor& actor, const FileNames& names) {
    if (auto* layer = std::get_if<TilesActor>(&actor.data))
        for (QString& file : layer->tiles.files)
            file = names.value(file, file);
    for (const size_t index : actor.type().fileFields) {
        const auto& access = std::get<Accessor<Actor, FileRef>>(actor.type().fields[index].accessor);
        if (const auto name = names.find(access.view(actor).path); name != names.end())
            access.edit(actor).path = *name;
    }
}

void renameFiles(Level& level, const FileNames& names) {
    if (names.empty())
        return;
    level.header.music.path = names.value(level.header.music.path, level.header.music.path);
    for (Actor& actor : level.actors)
        renameFiles(actor, names);
}

QString numberedPath(const QString& path, int number) {
    const qsizetype dot = path.lastIndexOf(u'.');
    return number == 1
               ? path
               : QString(path).insert(dot > path.lastIndexOf(u'/') ? dot : path.size(), u'-' + QString::number(number));
}

QString adopt(Assets& into, const QString& path, const AssetFile& file) {
    for (int number = 1;; ++number) {
        QString name = numberedPath(path, number);
        const auto held = into.find(name);
        if (held == into.end())
            into.insert(name, file);
        else if (!isSame(*held, file))
            continue;
        return name;
    }
}

void adoptFilesOf(Level& level, Assets& into) {
    FileNames names;
    const Assets used = usedFiles(level);
    for (auto file = used.begin(); file != used.end(); ++file)
        if (const QString name = file->asset->hasContent() ? adopt(into, file.key(), *file) : file.key();
            name != file.key())
            names.insert(file.key(), name);
    renameFiles(level, names);
}

} // namespace kekkai
