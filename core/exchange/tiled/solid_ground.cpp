#include "solid_ground.h"

#include "file_error.h"
#include "overlap.h"
#include "sorting.h"
#include "tolerances.h"
#include "validation.h"

namespace kekkai {

namespace {

/// Corners are rounded to `jointTolerance`, so that those which meet are equal.
Vec2 rounded(Vec2 point) {
    constexpr double steps = 1 / jointTolerance;
    return Vec2{std::floor(point.x * steps + 0.5), std::floor(point.y * steps + 0.5)} / steps;
}

bool isBefore(Vec2 a, Vec2 b) {
    return a.y < b.y || (a.y == b.y && a.x < b.x);
}

bool goesBefore(const Segment& first, const Segment& second) {
    return first.a == second.a ? isBefore(first.b, second.b) : isBefore(first.a, second.a);
}

/// Pieces count double, since most are then merged with their neighbours.
void refuseIfTooMany(size_t pieces) {
    refuseIf(faultInTotals(0, static_cast<std::int64_t>(pieces / 2)));
}

bool isStraight(Vec2 from, Vec2 via, Vec2 to) {
    return dot(via - from, to - via) > 0 &&
           std::abs(cross(via - from, to - from)) <= jointTolerance * distance(from, to);
}

void dropStraightCorners(Outline& outline) {
    std::vector<Vec2>& points = outline.points;
    size_t kept = 0;
    for (const Vec2 point : points) {
        kept -= kept > 1 && isStraight(points[kept - 2], points[kept - 1], point) ? 1 : 0;
        points[kept++] = point;
    }
    points.resize(kept);
    outline.closed = kept > 3 && points.front() == points.back();
    if (!outline.closed)
        return;
    points.pop_back();
    if (isStraight(points.back(), points[0], points[1]))
        points.erase(points.begin());
}

/// Joins edges end to start. Where there is a choice, it takes the sharpest turn to the right.
void chain(std::vector<Segment> edges, std::vector<Outline>& outlines) {
    std::ranges::sort(edges, [](const Segment& a, const Segment& b) { return goesBefore(a, b); });
    dropRepeats(edges);
    std::vector<bool> used(edges.size());
    const auto nextAfter = [&](size_t last, size_t first) {
        const Segment& edge = edges[last];
        // The next one is nearly always close by in this order.
        auto low = edges.begin() + static_cast<std::ptrdiff_t>(last);
        auto high = low;
        for (std::ptrdiff_t step = 1; low != edges.begin() && !isBefore(low->a, edge.b); step *= 8)
            low -= std::min(step, low - edges.begin());
        for (std::ptrdiff_t step = 1; high != edges.end() && isBefore(high->a, edge.b); step *= 8)
            high += std::min(step, edges.end() - high);
        auto next = std::partition_point(low, high, [&](const Segment& other) { return isBefore(other.a, edge.b); });
        std::optional<size_t> best;
        const auto turnTo = [&](const Segment& other) {
            return std::atan2(cross(edge.delta(), other.delta()), dot(edge.delta(), other.delta()));
        };
        for (; next != edges.end() && next->a == edge.b; ++next)
            if (const size_t place = next - edges.begin();
                (!used[place] || place == first) && (!best || turnTo(*next) > turnTo(edges[*best])))
                best = place;
        return best;
    };
    for (size_t first = 0; first < edges.size(); ++first) {
        if (used[first])
            continue;
        Outline outline{{edges[first].a}};
        for (std::optional<size_t> edge = first; edge && !used[*edge]; edge = nextAfter(*edge, first)) {
            used[*edge] = true;
            outline.points.push_back(edges[*edge].b);
        }
        dropStraightCorners(outline);
        outlines.push_back(std::move(outline));
    }
}

} // namespace

/// The solids near some edges, which hide a part of them.
struct SolidGround::Cover {
    std::vector<Segment> edges; ///< They all wind the same way, so one count of turns serves for all.
    std::vector<int> found = {};
    std::vector<Vec2> cuts = {};
    std::int64_t work = 0;

    void addBareParts(const Segment& edge, std::vector<Segment>& bare) {
        cuts.assign({edge.a, edge.b});
        const Box bounds = edge.bounds().grown(jointTolerance);
        for (const Segment& other : edges) {
            if (!bounds.meets(other.bounds()))
                continue;
            if (distance(edge, other.a) < jointTolerance)
                cuts.push_back(other.a);
            else if (distance(edge, other.b) >= jointTolerance &&
                     std::min(distance(other, edge.a), distance(other, edge.b)) >= jointTolerance &&
                     overlaps(edge, other))
                cuts.push_back(rounded(
                    (goesBefore(edge, other) ? crossing(edge, other) : crossing(other, edge)).value_or(edge.a)));
        }
        constexpr std::int64_t mostWork = 1'000'000'000;
        if ((work += std::ssize(edges) * std::ssize(cuts)) > mostWork)
            throw FileError(Tr::tr("The tiles' collision shapes overlap one another too often to be merged."));
        std::ranges::sort(cuts, [&](Vec2 a, Vec2 b) { return dot(a - b, edge.delta()) < 0; });
        const Vec2 outward = edge.arrow() * (2 * jointTolerance);
        for (size_t i = 1; i < cuts.size(); ++i)
            if (cuts[i - 1] != cuts[i] && !encloses(edges, (cuts[i - 1] + cuts[i]) / 2 + outward))
                bare.push_back({cuts[i - 1], cuts[i]});
    }
};

SolidGround::SolidGround(CellLattice lattice, QSize cells)
    : m_lattice(std::move(lattice)), m_size(cells), m_solid(indexOf(0, cells.height())) {}

void SolidGround::add(Outline shape) {
    std::vector<Vec2>& points = shape.points;
    std::transform(points.begin(), points.end(), points.begin(), rounded);
    double area = 0;
    Box bounds;
    for (size_t i = 0; i < points.size(); ++i) {
        area += cross(points[i] - points[0], points[(i + 1) % points.size()] - points[0]);
        bounds = bounds.merged(points[i]);
        refuseIf(numberFault("x, y", std::max(std::abs(points[i].x), std::abs(points[i].y)), {}, false));
    }
    const bool isFilled = shape.closed && std::abs(area) > jointTolerance;
    if (isFilled ? area < 0 : points.size() > 1 && isBefore(points.back(), points.front()))
        std::ranges::reverse(points);
    for (size_t i = isFilled ? 0 : 1; i < points.size(); ++i)
        if (const Segment edge{points[(i + points.size() - 1) % points.size()], points[i]}; edge.a != edge.b)
            (isFilled ? m_edges : m_lines).push_back(edge);
    if (isFilled) {
        m_starts.push_back(m_edges.size());
        m_footprints.push_back(Footprint::of(bounds));
    }
    refuseIfTooMany(m_edges.size() + m_lines.size());
}

std::vector<Segment> SolidGround::edgesOfCells() const {
    const std::vector<Vec2>& corners = m_lattice.outline;
    const TileLayout& layout = m_lattice.layout;
    const size_t sides = corners.size();
    // For each side of an odd or even cell, the step to the cell across it, which has that side the other way round.
    std::array<std::vector<QPoint>, 4> across;
    for (int parity = 0; parity < 4; ++parity)
        for (size_t side = 0; side < sides; ++side) {
            const Vec2 foot =
                layout.footOf(parity & 1, parity >> 1) + corners[side] - corners[(side + 1 + sides / 2) % sides];
            QPoint& step = across[parity].emplace_back();
            for (int i = 0; i < 9; ++i)
                if (distance(layout.footOf((parity & 1) + i % 3 - 1, (parity >> 1) + i / 3 - 1), foot) < jointTolerance)
                    step = {i % 3 - 1, i / 3 - 1};
        }
    std::vector<Segment> edges;
    for (int row = 0; row < m_size.height(); ++row) {
        for (int column = 0; column < m_size.width(); ++column) {
            const std::vector<QPoint>& steps = across[(column & 1) + 2 * (row & 1)];
            for (size_t side = 0; side < sides && m_solid[indexOf(column, row)] != 0; ++side)
                if (!isSolid(column + steps[side].x(), row + steps[side].y()))
                    edges.push_back({rounded(m_lattice.footOf(column, row) + corners[side]),
                                     rounded(m_lattice.footOf(column, row) + corners[(side + 1) % sides])});
        }
        refuseIfTooMany(edges.size());
    }
    return edges;
}

void SolidGround::gatherPolygons(const Box& area, Cover& cover) const {
    cover.edges.clear();
    m_index.query(area.grown(4 * jointTolerance), cover.found);
    for (const int polygon : cover.found)
        cover.edges.insert(cover.edges.end(), edgesOf(polygon).begin(), edgesOf(polygon).end());
}

void SolidGround::gatherCells(const Box& area, Cover& cover) const {
    if (m_solid.empty())
        return;
    const std::vector<Vec2>& corners = m_lattice.outline;
    const TileLayout& layout = m_lattice.layout;
    Box cell;
    for (const Vec2 corner : corners)
        cell = cell.merged(corner);
    const Box feet = Box{area.low - cell.high, area.high - cell.low}.grown(4 * jointTolerance);
    Box span;
    for (const Vec2 corner : feet.grown(absolute(layout.oddColumns + layout.oddRows)).corners())
        span = span.merged(layout.cellsTo(corner - m_lattice.origin));
    span = span.clipped({{}, {m_size.width() - 1.0, m_size.height() - 1.0}});
    if (span.isEmpty())
        return;
    cover.work += static_cast<std::int64_t>(span.size().x * span.size().y);
    for (int row = static_cast<int>(span.low.y); row <= span.high.y; ++row)
        for (int column = static_cast<int>(span.low.x); column <= span.high.x; ++column)
            if (const Vec2 foot = m_lattice.footOf(column, row); isSolid(column, row) && feet.contains(foot))
                for (size_t side = 0; side < corners.size(); ++side)
                    cover.edges.push_back(
                        {rounded(foot + corners[side]), rounded(foot + corners[(side + 1) % corners.size()])});
}

std::vector<Outline> SolidGround::outlines() {
    m_index = SpatialIndex(m_footprints);
    std::vector<Segment> bare = edgesOfCells();
    Cover cover{{}};
    for (const Segment& edge : m_footprints.empty() ? std::vector<Segment>() : std::exchange(bare, {})) {
        gatherPolygons(edge.bounds(), cover);
        cover.edges.empty() ? bare.push_back(edge) : cover.addBareParts(edge, bare);
    }
    for (int polygon = 0; polygon < std::ssize(m_footprints); ++polygon) {
        gatherPolygons(m_footprints[polygon].diagonal.bounds(), cover);
        gatherCells(m_footprints[polygon].diagonal.bounds(), cover);
        for (const Segment& edge : edgesOf(polygon))
            cover.edges.size() == edgesOf(polygon).size() ? bare.push_back(edge) : cover.addBareParts(edge, bare);
        refuseIfTooMany(bare.size());
    }
    std::vector<Outline> all;
    chain(std::move(bare), all);
    chain(std::move(m_lines), all);
    return all;
}

bool SolidGround::contains(Vec2 point) const {
    thread_local Cover cover{{}};
    gatherPolygons({point, point}, cover);
    gatherCells({point, point}, cover);
    return encloses(cover.edges, point);
}

} // namespace kekkai
