#include "dressing.h"

#include "adding.h"
#include "asset_files.h"
#include "decoding.h"
#include "file_error.h"

#include <QBuffer>
#include <QUrl>

namespace kekkai {

namespace {

bool hasSuffix(const QString& file, const char* suffixes) {
    return QString::fromLatin1(suffixes).split(u' ').contains(QFileInfo(file).suffix(), Qt::CaseInsensitive);
}

bool isSoundFile(const QString& file) {
    return hasSuffix(file, "ogg oga opus mp3 wav flac");
}

QStringList artFilesIn(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls())
        if (const QString file = url.toLocalFile();
            hasSuffix(file, "png jpg jpeg svg gif webp bmp") || isSoundFile(file))
            files << file;
    return files;
}

std::optional<FileRef> adoptIfUsable(LevelDocument& document, const QString& name, const AssetPtr& asset,
                                     Medium medium) {
    try {
        refuseIf(faultInAdding(document.level(), *asset));
        refuseIf(faultInFile(asset, medium));
        return document.adoptFile(name.contains(u'.') ? name : name + u'.' + asset->suffixes().front(), asset);
    } catch (const FileError& error) {
        Q_EMIT document.refused(Tr::tr("\"%1\" cannot be used. %2").arg(name, error.message()));
        return std::nullopt;
    }
}

} // namespace

std::optional<FileRef> importFile(LevelDocument& document, const QString& file, Medium medium) {
    const std::optional<QString> inside = document.file.isSet() ? pathInFolder(*document.folder(), file) : std::nullopt;
    return adoptIfUsable(document, inside.value_or(QFileInfo(file).fileName()), readAsset(file), medium);
}

void addPicture(LevelDocument& document, const FileRef& picture, Vec2 at) {
    const QSizeF own = pictureIn(*document.level().files[picture.path].asset).size;
    const Box level = document.level().header.bounds();
    const double scale = std::min({1.0, level.size().x / own.width(), level.size().y / own.height()});
    ImageActor image;
    image.file = picture;
    image.size = {std::max(1.0, std::round(own.width() * scale)), std::max(1.0, std::round(own.height() * scale))};
    // It starts inside the level, with its corner on a whole pixel.
    const Vec2 corner = Box{{}, level.size() - image.size}.nearest(at - image.size / 2);
    addActors(document, {Tr::later("Place"), Tr::later("Picture")},
              {Actor(Vec2{std::round(corner.x), std::round(corner.y)} + image.size / 2, image)});
}

bool hasArt(const QMimeData& data) {
    return data.hasImage() || !artFilesIn(data).empty();
}

void addArt(LevelDocument& document, const QMimeData& data, Vec2 at) {
    const QStringList files = artFilesIn(data);
    for (const QString& file : files) {
        const auto reference = importFile(document, file, isSoundFile(file) ? Medium::Music : Medium::Picture);
        if (reference && isSoundFile(file)) {
            Header header = document.level().header;
            header.music = *reference;
            document.commit({Tr::later("Change"), Tr::later("Music")}, {{}, header});
            Q_EMIT document.remarked(Tr::tr("The level's music is now %1.").arg(reference->path));
        } else if (reference) {
            addPicture(document, *reference, std::exchange(at, at + Vec2{16, 16}));
        }
    }
    if (!files.empty())
        return;
    QBuffer png;
    qvariant_cast<QImage>(data.imageData()).save(&png, "PNG");
    if (const auto reference =
            adoptIfUsable(document, QStringLiteral("picture.png"), Asset::of(png.data()), Medium::Picture))
        addPicture(document, *reference, at);
}

void lockScenery(LevelDocument& document) {
    const std::vector<Actor>& actors = document.level().actors;
    Selection places = document.wholeSelection();
    std::erase_if(places,
                  [&](int place) { return !actors[place].has(Role::Locked) || actors[place].get(Role::Locked); });
    const bool locks = !places.empty();
    for (int place = 0; !locks && place < std::ssize(actors); ++place)
        if (actors[place].get(Role::Locked))
            places.push_back(place);
    if (!document.edit(locks ? Tr::later("Lock Scenery") : Tr::later("Unlock Scenery"), places,
                       [&](Actor& actor, int) { actor.set(Role::Locked, locks); }))
        return;
    document.select(locks ? Selection() : places);
    if (locks)
        Q_EMIT document.remarked(Tr::tr("Locked. Clicks now pass through it, and Ctrl+L unlocks it."));
}

void makeHero(Workspace& workspace) {
    LevelDocument& document = workspace.current();
    if (!workspace.pack())
        return void(Q_EMIT workspace.statusMessage(
            Tr::tr("A hero belongs to a pack. Make or open one in the Pack panel first.")));
    const auto figure = std::ranges::find_if(
        document.selection(), [&](int place) { return document.level().actors[place].type().dress == Dress::Person; });
    Level hero = Level::blank(Mode::Field);
    hero.files = document.level().files;
    copyStyle(document.level().actors[*figure], hero.actors.front());
    const bool isPlain = hero == Level::blank(Mode::Field);
    try {
        renameFiles(hero, placeFilesOf(hero, workspace.pack()->folder()));
    } catch (const FileError& error) {
        return void(Q_EMIT workspace.statusMessage(error.message()));
    }
    hero.files = usedFiles(hero);
    workspace.pack()->edit(Tr::later("Make It the Pack's Hero"),
                           [&](Pack& pack) { pack.hero = isPlain ? nullptr : std::make_shared<const Level>(hero); });
    Q_EMIT workspace.statusNews(isPlain
                                    ? Tr::tr("The pack's hero has the usual look again.")
                                    : Tr::tr("Every player in the pack that has no look of its own now has this one."));
}

} // namespace kekkai
