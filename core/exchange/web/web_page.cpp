#include "web_page.h"

#include "bare_media.h"
#include "bundle.h"
#include "decoding.h"
#include "disk.h"
#include "game.h"
#include "lowered_game.h"
#include "painter_surface.h"
#include "patterns.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace kekkai {

namespace {

QString resource(const char* name) {
    return QStringLiteral(":/web/") + name;
}

/// Stands for a name in the browser's storage, so it must never change. The name itself may come from a file's.
std::string keyFor(const QByteArray& name) {
    return QCryptographicHash::hash(name, QCryptographicHash::Sha1).toHex().left(12).toStdString();
}

/// The page's pictures, and then its sounds. Each is there once, and is known by its place, so no path is given away.
class PageFiles {
public:
    explicit PageFiles(Bundle& bundle) : m_bundle(bundle) {}

    const QByteArrayList& contents() const { return m_contents; }

    void rename(std::string& picture, const Assets& files) {
        if (picture.empty())
            return;
        const Asset* asset = pictureNamed(files, picture);
        if (asset && !m_places.contains(asset->key)) {
            m_bundle.pictures.push_back(factsOf(*asset));
            add(*asset, barePicture);
        }
        picture = asset ? std::to_string(m_places[asset->key]) : "missing";
    }

    void rename(std::shared_ptr<const Style>& shared, const Assets& files) {
        if (!shared || (shared->texture.empty() && shared->picture.empty() && shared->sheets.empty()))
            return;
        Style style = *shared;
        if (!patternNamed(style.texture))
            rename(style.texture, files);
        rename(style.picture, files);
        for (std::string& sheet : style.sheets)
            rename(sheet, files);
        shared = std::make_shared<const Style>(std::move(style));
    }

    int add(const Asset& asset, QByteArray (*bare)(const Asset&)) {
        if (!m_places.contains(asset.key)) {
            m_places.insert(asset.key, static_cast<int>(m_contents.size()));
            m_contents << bare(asset);
        }
        return m_places[asset.key];
    }

private:
    Bundle& m_bundle;
    QByteArrayList m_contents;
    QHash<std::uint64_t, int> m_places; ///< By an asset's key.
};

void fill(Bundle& bundle, PageFiles& files, const Game& game) {
    const Pack& pack = *game.pack;
    const LoweredGame lowered(game.pack);
    bundle.game = lowered.data;
    for (Stage& stage : bundle.game.stages.levels)
        stage.id = keyFor(QByteArray::fromStdString(stage.id));
    bundle.rankingKey = game.key.toStdString();
    Art cover = artOf(pack.cover(), &pack);
    files.rename(cover.decor.hero, cover.files);
    bundle.cover = cover.decor;
    files.rename(bundle.game.picture, cover.files);
    for (const Pack::Entry& entry : pack.levels) {
        Art art = artOf(*entry.level, &pack);
        files.rename(art.decor.hero, art.files);
        std::vector<Parts> parts = entry.level->parts();
        for (Parts& own : parts)
            files.rename(own.style, art.files);
        bundle.levels.push_back({bytesOf(entry.level->header, std::move(parts)), art.decor});
    }
    for (const Music& music : lowered.music)
        bundle.tracks.push_back({music.tune, faultInFile(music.sound, Medium::Music)
                                                 ? std::nullopt
                                                 : std::optional(files.add(*music.sound, bareSound))});
    for (const QFileInfo& score : QDir(QStringLiteral(":/sounds")).entryInfoList()) {
        const std::string name = score.baseName().toStdString();
        const bool isTune = std::ranges::contains(tuneNames, name);
        if (!isTune || std::ranges::any_of(lowered.music, [&](const Music& music) { return music.tune == name; }))
            bundle.scores.push_back({name, readBytes(score.filePath()).toStdString()});
    }
}

/// As base64, which no content can break out of.
QByteArray dataBlock(const QByteArray& id, const QByteArray& content) {
    return R"(<script type="application/octet-stream" id=")" + id + "\">" + content.toBase64() + "</script>\n";
}

QByteArray deflated(const std::string& bytes) {
    // Only a small game gains from the slowest setting. Qt puts the size in front.
    constexpr size_t smallGame = 1 << 18;
    return qCompress(reinterpret_cast<const uchar*>(bytes.data()), std::ssize(bytes), bytes.size() < smallGame ? 9 : 1)
        .mid(4);
}

QByteArray script() {
    static const QRegularExpression commentsAndIndents(QStringLiteral(R"(/\*\*.*?\*/\s*|^\s*//[^\n]*\n|^\s+)"),
                                                       QRegularExpression::MultilineOption |
                                                           QRegularExpression::DotMatchesEverythingOption);
    QByteArray all;
    for (const char* name : {"values.js", "lzma.js", "drawing.js", "pictures.js", "text.js", "storage.js", "sound.js",
                             "input.js", "main.js"})
        all += readBytes(resource(name));
    return QString::fromUtf8(all).remove(commentsAndIndents).toUtf8();
}

} // namespace

std::optional<Phrase> whyNoWebPage() {
    if (QFile::exists(resource("module.lzma")))
        return std::nullopt;
    return Tr::later("Kekkai was built without the WebAssembly toolchain");
}

bool isWebPageName(const QString& path) {
    return path.endsWith(u".html", Qt::CaseInsensitive) || path.endsWith(u".htm", Qt::CaseInsensitive);
}

QByteArray webPageBytes(Pack pack, const QString& title) {
    if (const auto cause = whyNoWebPage())
        throw FileError(Tr::tr("No web page can be written: %1.").arg(cause->text()));
    // Many games share a browser's storage, and may well be called the same. These are told apart by their levels.
    const bool isVague = pack.id.isEmpty() && (pack.levels.size() == 1 || pack.name.in(Language::English).isEmpty());
    if (pack.name.in(Language::English).isEmpty())
        pack.name.en = title;
    const Game game = Game::of(std::move(pack));
    Bundle bundle;
    bundle.identity = keyFor((isVague ? game.key : game.identity).toUtf8());
    PageFiles files(bundle);
    fill(bundle, files, game);

    QByteArray data = dataBlock("module", readBytes(resource("module.lzma"))) +
                      dataBlock("bundle", deflated(bytesOf(std::move(bundle))));
    for (int place = 0; const QByteArray& content : files.contents())
        data += dataBlock("file" + QByteArray::number(place++), content);
    // The title goes in last, so that nothing in it is taken for a gap.
    QByteArray page = readBytes(resource("page.html")).replace("@script@", script());
    page.replace(page.indexOf("@data@"), qstrlen("@data@"), data);
    return page.replace(page.indexOf("@title@"), qstrlen("@title@"),
                        game.pack->name.in(Language::English).simplified().toHtmlEscaped().toUtf8());
}

} // namespace kekkai
