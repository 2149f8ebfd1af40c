#pragma once

#include <QByteArray>
#include <QMap>
#include <QSize>
#include <QString>

#include <any>
#include <memory>
#include <mutex>

namespace kekkai {

/// The content of a picture or a sound that a level uses. It never changes, so levels and threads share it.
struct Asset {
    enum class Kind { Unknown, Png, Jpeg, Svg, Ogg, Mp3, Wav, Flac };

    /// Goes by the content alone, and decodes none of it. One that is past a limit is unusable, but keeps its bytes.
    static std::shared_ptr<const Asset> of(QByteArray bytes);
    /// One that could not be read.
    static std::shared_ptr<const Asset> failed(QString cause);
    /// The same content, made unusable.
    std::shared_ptr<const Asset> refused(QString cause) const;

    Kind kind = Kind::Unknown;
    QByteArray bytes;
    QString fault;         ///< Why it is unusable, if it is.
    QSize size;            ///< Of a PNG or a JPEG, or the most pixels that an SVG is drawn with.
    std::uint64_t key = 0; ///< A hash of the bytes.

    bool isUsable() const { return kind != Kind::Unknown && fault.isEmpty(); }
    /// Whether there is anything to bring along with a level.
    bool hasContent() const { return !bytes.isEmpty(); }
    bool isSound() const { return isUsable() && kind >= Kind::Ogg; }
    bool isPicture() const { return isUsable() && kind < Kind::Ogg; }
    std::int64_t pixels() const { return isPicture() ? std::int64_t{size.width()} * size.height() : 0; }
    /// The usual ends of its file's name, the commonest first.
    QStringList suffixes() const;

    /// What `decode` gave the first time that this was called.
    template <class Decoded, class Decode>
    const Decoded& decoded(Decode decode) const {
        std::call_once(m_once, [&] { m_decoded = decode(); });
        return *std::any_cast<Decoded>(&m_decoded);
    }

private:
    mutable std::once_flag m_once;
    mutable std::any m_decoded;
};
using AssetPtr = std::shared_ptr<const Asset>;

struct AssetFile {
    AssetPtr asset;
    QString origin = {}; ///< The absolute path that it was read from or written to. Empty for one that has had no file.
};
/// By the paths that a level's fields give.
using Assets = QMap<QString, AssetFile>;

} // namespace kekkai
