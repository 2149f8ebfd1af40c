#include "svg.h"

#include "level_painter.h"
#include "tiled/tiled_map.h"
#include "transform.h"

#include <QXmlStreamWriter>

namespace kekkai {

namespace {

QString digitsOf(double value) {
    return numberText(tidy(value));
}

QString digitsOf(Vec2 point) {
    return digitsOf(point.x) + u',' + digitsOf(point.y);
}

class SvgSurface : public Surface {
public:
    explicit SvgSurface(QXmlStreamWriter& xml) : m_xml(xml) {}

    void strokeLines(std::span<const Segment> lines, Pen pen) override {
        // XML readers refuse an attribute of many megabytes.
        constexpr size_t mostInOnePath = 1000;
        for (size_t first = 0; first < lines.size(); first += mostInOnePath) {
            QString path;
            for (const Segment& line : lines.subspan(first, std::min(mostInOnePath, lines.size() - first)))
                path += u'M' + digitsOf(line.a) + u' ' + digitsOf(line.b);
            begin("path", 0, pen);
            if (pen.color >> 24 < 255)
                m_xml.writeAttribute("stroke-linecap", "butt");
            m_xml.writeAttribute("d", path);
        }
    }
    void strokePolyline(std::span<const Vec2> points, Pen pen) override {
        begin("polyline", 0, pen);
        writePoints(points);
    }
    void drawPolygon(std::span<const Vec2> corners, Color fill, Pen pen) override {
        begin("polygon", fill, pen);
        writePoints(corners);
    }
    void drawEllipse(Vec2 centre, Vec2 radii, Color fill, Pen pen) override {
        begin("ellipse", fill, pen);
        writePair("cx", "cy", centre);
        writePair("rx", "ry", radii);
    }
    void fillBox(const Box& box, Color fill) override {
        begin("rect", fill, {});
        writePair("x", "y", box.low);
        writePair("width", "height", box.size());
    }
    void setOpacity(double opacity) override { m_opacity = opacity; }

private:
    void begin(const char* element, Color fill, Pen pen) {
        m_xml.writeEmptyElement(element);
        writeColor("fill", fill);
        if (writeColor("stroke", pen.color))
            m_xml.writeAttribute("stroke-width", digitsOf(pen.width));
    }
    bool writeColor(const QString& name, Color color) {
        const double opacity = m_opacity * (color >> 24) / 255;
        if (opacity > 0)
            m_xml.writeAttribute(name, QStringLiteral("#%1").arg(color & 0xffffff, 6, 16, QChar(u'0')));
        if (opacity > 0 && opacity < 1)
            m_xml.writeAttribute(name + QStringLiteral("-opacity"), QString::number(opacity, 'f', 3));
        return opacity > 0;
    }
    void writePair(const char* x, const char* y, Vec2 pair) {
        m_xml.writeAttribute(x, digitsOf(pair.x));
        m_xml.writeAttribute(y, digitsOf(pair.y));
    }
    void writePoints(std::span<const Vec2> points) {
        QStringList list;
        for (const Vec2 point : points)
            list << digitsOf(point);
        m_xml.writeAttribute("points", list.join(u' '));
    }

    QXmlStreamWriter& m_xml;
    double m_opacity = 1;
};

} // namespace

QByteArray svgBytes(const Level& level) {
    const Vec2 size = level.header.bounds().size();
    // Lines and marks are sized for a view of up to this many pixels, so their number follows what can be seen.
    // A power of two between that view and the level leaves the coordinates exact.
    constexpr double longestSide = 2048;
    double ratio = 1;
    while (std::max(size.x, size.y) > longestSide * ratio)
        ratio *= 2;

    QByteArray out;
    QXmlStreamWriter xml(&out);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    xml.writeStartElement("svg");
    xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    xml.writeAttribute("viewBox", QStringLiteral("0 0 %1 %2").arg(numberText(size.x), numberText(size.y)));
    xml.writeAttribute("fill", "none");
    xml.writeAttribute("stroke-linecap", "round");
    xml.writeAttribute("stroke-linejoin", "round");
    xml.writeTextElement("title", xmlSafe(shown(level.header.name)));
    SvgSurface surface(xml);
    paintWholeLevel(surface, {size / 2, 1 / ratio, size / ratio}, ratio, level.header, level.parts());
    xml.writeEndDocument();
    return out;
}

} // namespace kekkai
