#include "svg.h"

#include "art.h"
#include "decoding.h"
#include "level_painter.h"
#include "painter_surface.h"
#include "picture_drawing.h"
#include "tile_drawing.h"
#include "tiled/tiled_map.h"
#include "transform.h"
#include "word_layout.h"

#include <QBuffer>
#include <QScopedValueRollback>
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
    SvgSurface(QXmlStreamWriter& xml, Assets files) : m_xml(xml), m_files(std::move(files)) {}

    void strokeLines(std::span<const Segment> lines, Pen pen) override {
        if (pen.tapers) {
            for (const Segment& line : lines)
                drawPolygon(wedgeOf(line, pen.width), pen.color, {});
            return;
        }
        // XML readers refuse an attribute of many megabytes.
        constexpr size_t mostInOnePath = 1000;
        for (size_t first = 0; first < lines.size(); first += mostInOnePath) {
            QString path;
            for (const Segment& line : lines.subspan(first, std::min(mostInOnePath, lines.size() - first)))
                path += u'M' + digitsOf(line.a) + u' ' + digitsOf(line.b);
            begin("path", 0, {palette::faded(pen.color, pen.blur > 0 ? 0.6 : 1), pen.width});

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

    std::optional<PictureFacts> factsOf(std::string_view file) override {
        const Asset* picture = pictureNamed(m_files, file);
        return picture ? std::optional(kekkai::factsOf(*picture)) : std::nullopt;
    }
    void drawPicture(const Cutting& cutting) override {
        const Asset& asset = *pictureNamed(m_files, cutting.file);
        const QImage& image = pictureIn(asset).image;
        const QRect part = pixelsOf(image, cutting.part);
        const QString id =
            define(QStringLiteral("%1 %2 %3 %4 %5 %6")
                       .arg(asset.key)
                       .arg(part.x())
                       .arg(part.y())
                       .arg(part.width())
                       .arg(part.height())
                       .arg(cutting.crisp),
                   "image", [&] { writeImage(image.copy(part), asset.kind == Asset::Kind::Jpeg, cutting.crisp); });
        place(id, part.size(), cutting);
    }

    void fillTiled(std::span<const Vec2> corners, const Tiling& tiling, const Drawing& draw) override {
        const Sprite& tile = tiling.tile;
        const Vec2 size{1.0 * tile.width, 1.0 * tile.height};
        const QString name =
            QStringLiteral("%1 %2 %3 %4").arg(tile.key).arg(tile.color).arg(digitsOf(size), digitsOf(tiling.size));
        const QString drawing = define(name, "g", [&] {
            const QScopedValueRollback opaque(m_opacity, 1.0);
            draw(*this, size / 2);
        });
        const QString id = define(name + digitsOf(tiling.origin) + digitsOf(tiling.turn({1, 0})), "pattern", [&] {
            m_xml.writeAttribute("patternUnits", "userSpaceOnUse");
            writePair("width", "height", size);
            writeMatrix("patternTransform", tiling.turn({tiling.size.x / size.x, 0}),
                        tiling.turn({0, tiling.size.y / size.y}), tiling.origin);
            m_xml.writeEmptyElement("use");
            m_xml.writeAttribute("xlink:href", u'#' + drawing);
        });
        // A reader without patterns still shows a built-in one's colour.
        if (tile.color != 0 && m_opacity == 1)
            drawPolygon(corners, tile.color, {});
        m_xml.writeEmptyElement("polygon");
        m_xml.writeAttribute("fill", QStringLiteral("url(#%1)").arg(id));
        writeOpacity();
        writePoints(corners);
    }
    /// As one picture, since an element for each tile would be far larger.
    void drawMosaic(const Mosaic& mosaic) override {
        constexpr double longestSide = 4096;
        const Vec2 natural = mosaic.style->tiles->bounds.size();
        QImage image(toQt(Box{{}, natural * std::min(1.0, longestSide / std::max(natural.x, natural.y))})
                         .size()
                         .toSize()
                         .expandedTo({1, 1}),
                     QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        const Vec2 half = toVec(QSizeF(image.size())) / 2;
        QPainter painter(&image);
        kekkai::drawMosaic(painter, m_files, {mosaic.style, half, half});
        painter.end();
        place(define(QString::number(m_ids.size()), "image",
                     [&] { writeImage(image, false, mosaic.style->scaling != Scaling::Smooth); }),
              image.size(), {{}, mosaic.centre, mosaic.half, mosaic.turn});
    }

    void drawWords(std::string_view text, Vec2 centre, const Lettering& lettering, Rotation turn,
                   Color color) override {
        constexpr std::array anchors{"start", "middle", "end"};
        const int anchor = static_cast<int>(lettering.across);
        const WordLayout layout(text, lettering);
        for (const WordLayout::Line& line : layout.lines) {
            m_xml.writeStartElement("text");
            writeColor("fill", color);
            writeMatrix("transform", turn({1, 0}), turn({0, 1}),
                        centre +
                            turn(line.start + Vec2{line.width * anchor / 2, 0}) * (lettering.size / WordLayout::size));
            m_xml.writeAttribute("font-size", digitsOf(lettering.size));
            m_xml.writeAttribute("font-family", "sans-serif");
            m_xml.writeAttribute("font-weight", lettering.bold ? "bold" : "normal");
            m_xml.writeAttribute("font-style", lettering.italic ? "italic" : "normal");
            m_xml.writeAttribute("text-anchor", anchors[anchor]);
            m_xml.writeCharacters(xmlSafe(line.text));
            m_xml.writeEndElement();
        }
    }

private:
    /// It is always encoded afresh, so that nothing else that its file held goes along.
    void writeImage(const QImage& image, bool isPhoto, bool crisp) {
        QBuffer encoded;
        image.save(&encoded, isPhoto ? "JPEG" : "PNG", isPhoto ? 92 : -1);
        writePair("width", "height", toVec(QSizeF(image.size())));
        if (crisp)
            m_xml.writeAttribute("style", "image-rendering:optimizeSpeed;image-rendering:pixelated");
        m_xml.writeAttribute("xlink:href", QStringLiteral("data:image/%1;base64,").arg(isPhoto ? "jpeg" : "png") +
                                               encoded.data().toBase64());
    }

    void place(const QString& id, QSize size, const Cutting& cutting) {
        const Vec2 x = cutting.turn({cutting.half.x, 0});
        const Vec2 y = cutting.turn({0, cutting.half.y});
        m_xml.writeEmptyElement("use");
        m_xml.writeAttribute("xlink:href", u'#' + id);
        writeMatrix("transform", x * 2 / size.width(), y * 2 / size.height(), cutting.centre - x - y);
        writeOpacity();
    }

    /// Writes an element for others to use, the first time that `name` is asked for. Gives its id.
    QString define(const QString& name, const char* element, const std::function<void()>& write) {
        if (!m_ids.contains(name)) {
            m_ids.insert(name, QStringLiteral("d%1").arg(m_ids.size()));
            m_xml.writeStartElement("defs");
            m_xml.writeStartElement(element);
            m_xml.writeAttribute("id", m_ids[name]);
            write();
            m_xml.writeEndElement();
            m_xml.writeEndElement();
        }
        return m_ids[name];
    }
    void writeMatrix(const char* attribute, Vec2 x, Vec2 y, Vec2 origin) {
        m_xml.writeAttribute(attribute,
                             QStringLiteral("matrix(%1 %2 %3)").arg(digitsOf(x), digitsOf(y), digitsOf(origin)));
    }
    void writeOpacity() {
        if (m_opacity < 1)
            m_xml.writeAttribute("opacity", QString::number(m_opacity, 'f', 3));
    }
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
    Assets m_files;
    QHash<QString, QString> m_ids;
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
    xml.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
    xml.writeAttribute("viewBox", QStringLiteral("0 0 %1 %2").arg(numberText(size.x), numberText(size.y)));
    xml.writeAttribute("fill", "none");
    xml.writeAttribute("stroke-linecap", "round");
    xml.writeAttribute("stroke-linejoin", "round");
    xml.writeTextElement("title", xmlSafe(shown(level.header.name)));
    SvgSurface surface(xml, level.files);
    paintWholeLevel(surface, {size / 2, 1 / ratio, size / ratio}, ratio, artOf(level).decor, level.header,
                    level.parts());
    xml.writeEndDocument();
    return out;
}

} // namespace kekkai
