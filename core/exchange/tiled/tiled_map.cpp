#include "tiled_map.h"

#include "disk.h"
#include "tmj.h"
#include "tmx.h"
#include "validation.h"

namespace kekkai {

void setProperty(TiledProperties& properties, TiledProperty property) {
    constexpr size_t mostProperties = 10'000;
    if (properties.size() >= mostProperties)
        throw FileError(Tr::tr("There are more properties than the limit of %L1.").arg(mostProperties));
    std::erase_if(properties, [&](const TiledProperty& other) { return other.name == property.name; });
    properties.push_back(std::move(property));
}

const TiledProperty* findProperty(const TiledProperties& properties, QStringView name) {
    const auto found = std::find_if(properties.begin(), properties.end(),
                                    [&](const TiledProperty& property) { return property.name == name; });
    return found == properties.end() ? nullptr : &*found;
}

TiledProperty propertyOf(const QString& name, Json value) {
    using Kind = TiledProperty::Kind;
    if (value.kind() == Json::Kind::String)
        return {name, Kind::String, value.string()};
    if (value.kind() == Json::Kind::Number)
        return {name, Kind::Number, QString::fromLatin1(value.written())};
    const bool flag = value.kind() == Json::Kind::True || value.kind() == Json::Kind::False;
    return {name, flag ? Kind::Flag : Kind::String, QString::fromUtf8(value.written())};
}

QByteArray valueJson(const TiledProperty& property) {
    if (property.kind == TiledProperty::Kind::String)
        return jsonText([&](JsonWriter& out) { out.string(property.value); });
    if (property.kind == TiledProperty::Kind::Flag)
        return property.value.toLower() == u"true" || property.value == u"1" ? "true" : "false";
    return property.value.toLatin1();
}

UserData userDataOf(TiledProperties properties) {
    std::sort(properties.begin(), properties.end(),
              [](const TiledProperty& a, const TiledProperty& b) { return a.name < b.name; });
    UserData data;
    for (const TiledProperty& property : properties)
        data.members.push_back({property.name, valueJson(property)});
    return data;
}

TiledObject TiledSources::loadTemplate(const QString& path) {
    if (!m_loaded.contains(path)) {
        m_loaded.insert(path, within([&] { return Tr::tr("template \"%1\"").arg(excerpt(path)); },
                                     [&] {
                                         const QByteArray bytes =
                                             readBytes(m_files.emplace_back(m_folder.filePath(path)));
                                         return looksLikeXml(bytes) ? parseTmxTemplate(bytes) : parseTmjTemplate(bytes);
                                     }));
    }
    return m_loaded.value(path);
}

static std::optional<Vec2> tileAnchorNamed(const QString& alignment) {
    const QString name = alignment.toLower();
    if (name.isEmpty() || name == u"unspecified")
        return std::nullopt;
    const auto share = [&](QStringView low, QStringView high) {
        return name.contains(low) ? 0 : (name.contains(high) ? 1 : 0.5);
    };
    return Vec2{share(u"left", u"right"), share(u"top", u"bottom")};
}

void TiledSources::addTileset(double firstTile, const QString& alignment, const QString& source) {
    std::optional<Vec2>& anchor = m_anchors[firstTile] = tileAnchorNamed(alignment);
    if (source.isEmpty())
        return;
    try {
        const QByteArray bytes = readBytes(m_files.emplace_back(m_folder.filePath(source)));
        anchor = tileAnchorNamed(looksLikeXml(bytes) ? parseTmxAlignment(bytes) : parseTmjAlignment(bytes));
    } catch (const FileError&) {
        // Tiled too draws the objects of a missing tileset, with the usual alignment.
        anchor.reset();
    }
}

std::optional<Vec2> TiledSources::anchorOf(double tile) const {
    // The top four bits of a tile's number say how it is flipped.
    const auto after = m_anchors.upper_bound(std::fmod(tile, 1 << 28));
    return after == m_anchors.begin() ? std::nullopt : std::prev(after)->second;
}

void TiledTally::add(const TiledObject& object) {
    m_points += std::max<std::int64_t>(0, std::ssize(object.points) - 1);
    refuseIf(faultInTotals(++m_objects, m_points));
}

QString xmlSafe(QString text) {
    return text.removeIf(
        [](QChar c) { return (c < u' ' && c != u'\n' && c != u'\t' && c != u'\r') || c.unicode() >= 0xfffe; });
}

bool looksLikeXml(const QByteArray& bytes) {
    return QString::fromUtf8(bytes.left(256)).trimmed().startsWith(u'<');
}

} // namespace kekkai
