#include "tiled_map.h"

#include "file_error.h"
#include "validation.h"

namespace kekkai {

Orientation orientationNamed(const QString& name) {
    const QStringList names{"orthogonal", "isometric", "staggered", "hexagonal", "oblique"};
    const qsizetype place = name.isEmpty() ? 0 : names.indexOf(name.trimmed().toLower());
    if (place < 0)
        throw FileError(Tr::tr("\"%1\" is %2, but must be %3.")
                            .arg("orientation", u'"' + excerpt(name) + u'"', names.join(QStringLiteral(" / "))));
    return static_cast<Orientation>(place);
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
