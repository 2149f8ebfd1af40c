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
        return {name, Kind::Number, numberText(value.number())};
    const bool flag = value.kind() == Json::Kind::True || value.kind() == Json::Kind::False;
    return {name, flag ? Kind::Flag : Kind::String, QString::fromUtf8(value.written())};
}

QByteArray valueJson(const TiledProperty& property) {
    QByteArray json;
    if (property.kind == TiledProperty::Kind::String)
        appendQuoted(json, property.value);
    else if (property.kind == TiledProperty::Kind::Number)
        json = property.value.toLatin1();
    else
        json = property.value.compare(u"true", Qt::CaseInsensitive) == 0 || property.value == u"1" ? "true" : "false";
    return json;
}

QByteArray propertiesJson(TiledProperties properties) {
    std::sort(properties.begin(), properties.end(),
              [](const TiledProperty& a, const TiledProperty& b) { return a.name < b.name; });
    QByteArray json = "{";
    for (const TiledProperty& property : properties) {
        if (json.size() > 1)
            json += ", ";
        appendQuoted(json, property.name);
        json += ": " + valueJson(property);
    }
    return json + '}';
}

TiledObject TiledTemplates::load(const QString& path) {
    if (!m_loaded.contains(path)) {
        m_loaded.insert(path, within([&] { return Tr::tr("template \"%1\"").arg(excerpt(path)); },
                                     [&] {
                                         const QByteArray bytes = readBytes(m_folder.filePath(path));
                                         return looksLikeXml(bytes) ? parseTmxTemplate(bytes) : parseTmjTemplate(bytes);
                                     }));
    }
    return m_loaded.value(path);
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
