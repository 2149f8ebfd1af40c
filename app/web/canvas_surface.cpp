#include "canvas_surface.h"

#include "imports.h"
#include "palette.h"
#include "patches.h"

#include <bit>
#include <charconv>

namespace kekkai {

namespace {

/// From one line of text to the next, as a share of its size.
constexpr double linePitch = 1.2;

Vec2 rounded(Vec2 point) {
    return {std::round(point.x), std::round(point.y)};
}

std::uint64_t hashed(std::uint64_t hash, double more) {
    return (std::rotl(hash, 29) ^ std::bit_cast<std::uint64_t>(more)) * 0x9e3779b97f4a7c15U;
}

void finishShape(Color fill, Pen pen) {
    if (fill >> 24 != 0)
        page::fill(fill);
    if (pen.color >> 24 != 0)
        page::stroke(pen.color, pen.width);
}

/// Gives its height. Lengths are times the size of the type.
double lay(std::string_view text, bool bold, bool italic, double width, page::Overflow overflow) {
    return linePitch * page::layText(text.data(), text.size(), bold, italic, width, overflow);
}

double lay(std::string_view text, double width, const TextStyle& style) {
    return lay(text, style.bold, false, width / style.size,
               style.wraps() ? page::Overflow::Wraps : page::Overflow::Elides);
}

std::optional<size_t> numberIn(std::string_view file) {
    size_t number = 0;
    return std::from_chars(file.data(), file.data() + file.size(), number).ec == std::errc() ? std::optional(number)
                                                                                             : std::nullopt;
}

} // namespace

void CanvasSurface::begin(Vec2 size) {
    constexpr size_t mostSheets = 4096;
    // A large screen needs room for many layers, or each frame would draw them all afresh.
    if (m_sheetPixels > std::max(32e6, 24 * size.x * size.y) || m_sheets.size() > mostSheets)
        dropSheets();
    m_dotsBefore = std::exchange(m_dots, {});
    m_target.size = size;
    setRatio(1);
}

void CanvasSurface::setRatio(double ratio) {
    m_ratio = ratio;
    setFrame({}, 1);
    setOpacity(1);
}

void CanvasSurface::dropSheets() {
    page::dropSheets();
    m_sheets.clear();
    m_sheetPixels = 0;
}

void CanvasSurface::setFrame(Vec2 origin, double scale) {
    m_target.origin = origin * m_ratio;
    m_target.scale = scale * m_ratio;
    place({});
}

void CanvasSurface::place(Vec2 origin, Vec2 across, Vec2 down) const {
    const double scale = m_target.scale;
    const Vec2 at = m_target.origin + origin * scale;
    page::setTransform(across.x * scale, across.y * scale, down.x * scale, down.y * scale, at.x, at.y);
}

int CanvasSurface::sheetOf(const SheetName& name, Vec2 size, const std::function<void()>& draw) {
    if (const auto known = m_sheets.find(name); known != m_sheets.end())
        return known->second;
    const int sheet = page::beginSheet(static_cast<int>(size.x), static_cast<int>(size.y));
    const Target outer = std::exchange(m_target, {.size = size, .isSheet = true});
    draw();
    m_target = outer;
    page::endSheet();
    m_sheetPixels += size.x * size.y;
    return m_sheets[name] = sheet;
}

void CanvasSurface::stamp(int sheet, Vec2 corner) const {
    const Vec2 at = rounded(m_target.origin + corner * m_target.scale);
    if (m_target.scale == 1 && m_target.origin == Vec2{})
        return page::drawSheet(sheet, at.x, at.y);
    page::setTransform(1, 0, 0, 1, 0, 0);
    page::drawSheet(sheet, at.x, at.y);
    place({});
}

void CanvasSurface::drawKept(std::int64_t key, const Box& box, const std::function<void(Vec2)>& draw) {
    const Vec2 size = rounded(box.size() * m_target.scale + Vec2{0.5, 0.5});
    stamp(sheetOf({Use::Kept, key, 0, std::llround(size.x), std::llround(size.y)}, size, [&] { draw(size); }), box.low);
}

void CanvasSurface::drawSprite(const Sprite& name, Vec2 centre, const Drawing& draw) {
    const Vec2 size{1.0 * name.width, 1.0 * name.height};
    stamp(sheetOf({Use::Sprite, name.key, name.color, name.width, name.height}, size, [&] { draw(*this, size / 2); }),
          centre - size / 2);
}

void CanvasSurface::stampDots(std::span<const Segment> dots, Pen pen) {
    const int side = static_cast<int>(pen.width) + 2;
    const auto stampEach = [&](Vec2 origin) {
        for (const Segment& dot : dots)
            drawSprite({-1 - std::llround(pen.width * 16), pen.color, side, side}, dot.a - origin,
                       [&](Surface& sheet, Vec2 centre) {
                           sheet.drawEllipse(centre, {pen.width / 2, pen.width / 2}, pen.color, {});
                       });
    };
    Box bounds;
    for (const Segment& dot : dots)
        bounds = bounds.merged(dot.a);
    const Vec2 corner = rounded(bounds.low) - Vec2{1.0 * side, 1.0 * side};
    std::uint64_t shape = hashed(pen.color, pen.width);
    for (const Segment& dot : dots)
        shape = hashed(hashed(shape, std::round(4 * (dot.a.x - corner.x))), std::round(4 * (dot.a.y - corner.y)));
    // Only a row that stays as it is, such as a hedge's leaves, is worth a sheet.
    constexpr int steadyFrames = 10;
    if ((m_dots[shape] = m_dotsBefore[shape] + 1) < steadyFrames)
        return stampEach({});
    stamp(
        sheetOf({Use::Dots, shape, 0, 0, 0}, bounds.size() + Vec2{2.0 * side, 2.0 * side}, [&] { stampEach(corner); }),
        corner);
}

/// With no GPU, a canvas takes far longer over one path of many lines than over each alone, and stamps dots faster
/// still.
void CanvasSurface::strokeOpaque(std::span<const Segment> lines, Pen pen) {
    constexpr double largestDot = 64;
    constexpr size_t longestRow = 16;
    for (size_t count = 0; !lines.empty(); lines = lines.subspan(std::max<size_t>(1, count))) {
        const auto isNextDot = [&] {
            return lengthSquared(lines[count].delta()) < 1e-3 &&
                   (count == 0 || distance(lines[count].a, lines[count - 1].a) < 5 * pen.width);
        };
        for (count = 0; pen.width < largestDot && count < std::min(longestRow, lines.size()) && isNextDot();)
            ++count;
        if (count > 0) {
            stampDots(lines.first(count), pen);
        } else {
            page::tracePolygons(&lines.front().a, 1, 2, false);
            page::stroke(pen.color, pen.width);
        }
    }
}

void CanvasSurface::strokeLines(std::span<const Segment> lines, Pen pen) {
    if (pen.tapers) {
        std::vector<Vec2> wedges;
        for (const Segment& line : lines) {
            const auto wedge = wedgeOf(line, pen.width);
            wedges.insert(wedges.end(), wedge.begin(), wedge.end());
        }
        page::tracePolygons(wedges.data(), lines.size(), 3, true);
        return page::fill(pen.color);
    }
    if (pen.blur <= 2 && pen.color >> 24 == 255 && m_opacity == 1 && m_target.scale == 1)
        return strokeOpaque(lines, pen);
    page::tracePolygons(&lines.data()->a, lines.size(), 2, false);
    if (pen.blur <= 2)
        return page::stroke(pen.color, pen.width);
    // A canvas blurs slowly, so a soft edge is made in steps.
    const int steps = static_cast<int>(std::clamp(pen.blur / 16, 2.0, 8.0));
    const double share = 1 / (steps - (steps - 1) * (pen.color >> 24) / 510.0);
    for (int step = 0; step < steps; ++step)
        page::stroke(palette::faded(pen.color, share),
                     std::max(1.0, pen.width + pen.blur * (1 - (2 * step + 1.0) / steps)));
}

void CanvasSurface::strokePolyline(std::span<const Vec2> points, Pen pen) {
    page::tracePolygons(points.data(), 1, points.size(), false);
    finishShape(0, pen);
}

void CanvasSurface::drawPolygon(std::span<const Vec2> corners, Color fill, Pen pen) {
    page::tracePolygons(corners.data(), 1, corners.size(), true);
    finishShape(fill, pen);
}

void CanvasSurface::drawEllipse(Vec2 centre, Vec2 radii, Color fill, Pen pen) {
    page::traceEllipse(centre.x, centre.y, std::abs(radii.x), std::abs(radii.y));
    finishShape(fill, pen);
}

void CanvasSurface::fillBox(const Box& box, Color fill) {
    const auto whole = [&](Vec2 point) {
        return (rounded(m_target.origin + point * m_target.scale) - m_target.origin) / m_target.scale;
    };
    const Box own{whole(box.low), whole(box.high)};
    page::fillBox(own.low.x, own.low.y, own.size().x, own.size().y, fill);
}

void CanvasSurface::setOpacity(double opacity) {
    page::setOpacity(m_opacity = std::clamp(opacity, 0.0, 1.0));
}

std::optional<Surface::PictureFacts> CanvasSurface::factsOf(std::string_view file) {
    const std::optional<size_t> number = numberIn(file);
    return number && *number < m_pictures.size() ? std::optional(m_pictures[*number]) : std::nullopt;
}

void CanvasSurface::drawPicture(const Cutting& cutting) {
    const std::optional<PictureFacts> facts = factsOf(cutting.file);
    if (!facts)
        return;
    const auto number = static_cast<int>(*numberIn(cutting.file));
    const bool crisp = cutting.crisp && 2 * std::abs(cutting.half.x) > cutting.part.size().x * facts->size.x - 0.5;
    const auto draw = [&](Vec2 centre, Vec2 half) {
        place(centre, cutting.turn({half.x, 0}), cutting.turn({0, half.y}));
        page::drawPicture(number, cutting.part.low.x, cutting.part.low.y, cutting.part.high.x, cutting.part.high.y,
                          crisp);
        place({});
    };
    if (cutting.turn.cos != 1 || m_target.isSheet || m_target.scale != 1)
        return draw(cutting.centre, cutting.half);
    // It is scaled once, in patches. Rounding its size up leaves no gap between pictures that touch.
    constexpr int side = 512;
    const Vec2 size{std::ceil(2 * std::abs(cutting.half.x) - 1e-3), std::ceil(2 * std::abs(cutting.half.y) - 1e-3)};
    const Vec2 half{std::copysign(size.x / 2, cutting.half.x), std::copysign(size.y / 2, cutting.half.y)};
    const Vec2 corner = rounded(cutting.centre - absolute(cutting.half));
    const Box seen = Box{-corner, m_target.size - corner}.clipped({{}, size});
    std::uint64_t look = 2 * number + (crisp ? 1 : 0);
    for (const double part :
         {cutting.part.low.x, cutting.part.low.y, cutting.part.high.x, cutting.part.high.y, half.x, half.y})
        look = hashed(look, part);
    for (auto row = static_cast<int>(seen.low.y / side); !seen.isEmpty() && row < seen.high.y / side; ++row) {
        for (auto column = static_cast<int>(seen.low.x / side); column < seen.high.x / side; ++column) {
            const Vec2 start{1.0 * column * side, 1.0 * row * side};
            stamp(sheetOf({Use::Picture, look, 0, column, row}, Box{{}, {side, side}}.nearest(size - start),
                          [&] { draw(size / 2 - start, half); }),
                  corner + start);
        }
    }
}

void CanvasSurface::fillTiled(std::span<const Vec2> corners, const Tiling& tiling, const Drawing& draw) {
    const Sprite& name = tiling.tile;
    const Vec2 size{1.0 * name.width, 1.0 * name.height};
    const int sheet =
        sheetOf({Use::Tile, name.key, name.color, name.width, name.height}, size, [&] { draw(*this, size / 2); });
    // A canvas counts in floats, so the origin must be near by.
    const Vec2 offset = tiling.turn.inverse()(tiling.origin);
    const Vec2 origin = tiling.turn({std::fmod(offset.x, tiling.size.x), std::fmod(offset.y, tiling.size.y)});
    const bool isCopied = tiling.turn.cos == 1 && tiling.size == size;
    page::tracePolygons(corners.data(), 1, corners.size(), true);
    place(isCopied ? rounded(origin) : origin, tiling.turn({tiling.size.x / size.x, 0}),
          tiling.turn({0, tiling.size.y / size.y}));
    page::fillWithSheet(sheet, isCopied || tiling.crisp);
    place({});
}

void CanvasSurface::drawMosaic(const Mosaic& mosaic) {
    Patches patches(mosaic);
    const Patches::Seen seen = patches.seenIn(m_target.size);
    const auto drawTile = [&](const Patches::Tile& tile) {
        const auto facts = factsOf(mosaic.style->sheets[mosaic.style->tiles->sheetOf(tile.cell)]);
        if (!facts)
            fillBox(tile.box, Patches::standInFor(tile.cell));
        else if (const auto cutting = patches.cuttingOf(tile.cell, tile.box, *facts))
            drawPicture(*cutting);
    };
    for (int row = 0; row < seen.rows; ++row) {
        for (int column = 0; column < seen.columns; ++column) {
            // A style lasts as long as the page does.
            const SheetName name{Use::Patch, reinterpret_cast<std::intptr_t>(mosaic.style),
                                 std::bit_cast<std::int64_t>(patches.scale().x), seen.firstColumn + column,
                                 seen.firstRow + row};
            const int sheet = sheetOf(name, {Patches::side, Patches::side}, [&] {
                for (const Patches::Tile& tile : patches.tilesOf(seen.firstColumn + column, seen.firstRow + row))
                    drawTile(tile);
            });
            place(seen.origin, seen.across, seen.down);
            page::drawSheet(sheet, 1.0 * column * Patches::side, 1.0 * row * Patches::side);
        }
    }
    place({});
}

void CanvasSurface::drawWords(std::string_view text, Vec2 centre, const Lettering& lettering, Rotation turn,
                              Color color) {
    const double height = lay(text, lettering.bold, lettering.italic, lettering.box.x,
                              lettering.wraps ? page::Overflow::Wraps : page::Overflow::Spills);
    const auto shareOf = [](Align align) { return static_cast<int>(align) / 2.0; };
    const Vec2 anchor{lettering.box.x * shareOf(lettering.across),
                      (lettering.box.y - height) * shareOf(lettering.down)};
    place(centre + turn(anchor - lettering.box / 2) * lettering.size, turn({lettering.size, 0}),
          turn({0, lettering.size}));
    page::drawLaid(lettering.across, linePitch, color);
    place({});
}

Vec2 CanvasSurface::measureText(std::string_view text, double width, const TextStyle& style) {
    const double height = lay(text, width, style);
    return Vec2{page::laidWidth(), height} * style.size;
}

void CanvasSurface::drawText(std::string_view text, const Box& room, const TextStyle& style) {
    constexpr std::array aligns{Align::Start, Align::Middle, Align::End, Align::Start, Align::Middle};
    const Align align = aligns[static_cast<int>(style.layout)];
    const double height = lay(text, room.size().x, style) * style.size;
    place({room.low.x + room.size().x * static_cast<int>(align) / 2,
           style.wraps() ? room.low.y : room.centre().y - height / 2},
          {style.size, 0}, {0, style.size});
    page::drawLaid(align, linePitch, style.color);
    place({});
}

} // namespace kekkai
