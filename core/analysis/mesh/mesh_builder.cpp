#include "nav_mesh.h"
#include "sorting.h"
#include "tolerances.h"

#include <map>
#include <numeric>

namespace kekkai {

namespace {

constexpr std::int64_t mostWork = 120'000'000;
/// The budget of cuts follows the size of the level, so that a small but absurd one is given up on soon.
constexpr size_t baseCuts = 600'000;
constexpr size_t cutsPerZone = 40;
constexpr int deepestCut = 400;
constexpr size_t fewZones = 3;
constexpr double smallCell = 48;
/// Cells that share less than this only meet at a corner: far above `gapError`, and far below any way through.
constexpr double narrowestBorder = 1e-4;
/// The cosine of the angle within which two edges of a curved ledge need not be told apart.
constexpr double alikeArrows = 0.87;

} // namespace

/// Cuts the area in two, and each piece again, until no zone's edge crosses any.
class NavMesh::Builder {
public:
    Builder(const Zones& zones, const Progress& progress)
        : m_zones(zones), m_progress(progress), m_sides(deepestCut + 2), m_driftOfLedge(zones.ledges.size(), -1) {}

    std::optional<NavMesh> build(const Box& area) {
        m_pending.resize(m_zones.list.size());
        std::ranges::iota(m_pending, 0);
        for (const Vec2 corner : area.corners())
            m_corners.push_back({corner});
        m_mesh.m_area = area;
        m_mesh.m_root = divide(0, 0, 0);
        if (m_abandoned)
            return std::nullopt;
        m_mesh.m_cells.push_back({static_cast<int>(m_mesh.m_corners.size())});
        listExits();
        return std::move(m_mesh);
    }

private:
    struct Corner {
        Vec2 at;
        int side = -1; ///< Of the edge to the next corner: twice the depth of its cut, and one more on the outside.
    };

    /// A cell's edge, along the cut that it lies on.
    struct Edge {
        double low = 0;
        double high = 0;
        int cell = 0;
    };

    struct Sides {
        HalfPlane plane;
        std::array<std::vector<Edge>, 2> edges;
    };

    enum class Relation { Apart, Crosses, Covers };

    /// Gives a plane of the zone's that crosses the piece, if any does.
    Relation relate(const Zone& zone, std::span<const Corner> piece, const Box& bounds, HalfPlane& crossing) const {
        if (!zone.box.meets(bounds.grown(-gapError)))
            return Relation::Apart;
        bool crosses = false;
        for (const HalfPlane& plane : m_zones.planesOf(zone)) {
            double least = infinity;
            double most = -infinity;
            for (const Corner& corner : piece) {
                least = std::min(least, dot(plane.normal, corner.at));
                most = std::max(most, dot(plane.normal, corner.at));
            }
            if (most <= plane.least + gapError)
                return Relation::Apart;
            if (!crosses && least < plane.least - gapError) {
                crosses = true;
                crossing = plane;
            }
        }
        // A line's long sides come first, and a circle's box.
        if (crosses && zone.planes <= 4)
            return Relation::Crosses;
        for (const HalfPlane& side : sidesOf(zone.box))
            if (depthIn(side, side.normal.x + side.normal.y > 0 ? bounds.low : bounds.high) < -gapError) {
                crossing = side;
                return Relation::Crosses;
            }
        return crosses ? Relation::Crosses : Relation::Covers;
    }

    bool blendsIn(int zone) const {
        const Zone& own = m_zones.list[zone];
        return own.kind == Zone::Kind::Ledge && std::ranges::any_of(m_holding, [&](const Ledge* ledge) {
                   return ledge->actor == m_zones.ledges[own.id].actor &&
                          dot(ledge->arrow, m_zones.ledges[own.id].arrow) > alikeArrows;
               });
    }

    /// Across its longer side, and if there is one near the middle, along a side of a zone.
    HalfPlane halving(const Box& bounds, std::span<const int> zones) const {
        const Vec2 axis = bounds.size().x > bounds.size().y ? Vec2{1, 0} : Vec2{0, 1};
        const double middle = dot(axis, bounds.centre());
        double best = middle;
        double nearest = dot(axis, bounds.size()) / 4;
        for (const int zone : zones.first(std::min<size_t>(zones.size(), 32)))
            for (const Vec2 corner : {m_zones.list[zone].box.low, m_zones.list[zone].box.high})
                if (m_zones.list[zone].planes == 0 && std::abs(dot(axis, corner) - middle) < nearest) {
                    best = dot(axis, corner);
                    nearest = std::abs(best - middle);
                }
        return {axis, best};
    }

    /// The piece is the corners from `firstCorner` on, and the zones that may matter to it those from `firstZone` on.
    int divide(size_t firstCorner, size_t firstZone, int depth) {
        const size_t ownZones = m_pending.size();
        const std::array before{m_marks.size(), m_holding.size(), m_grazing.size()};
        m_work += static_cast<std::int64_t>(ownZones - firstZone + m_marks.size() + m_holding.size());
        m_abandoned = m_abandoned || m_work > mostWork || depth > deepestCut || m_progress.cancelled ||
                      m_mesh.m_cuts.size() > baseCuts + cutsPerZone * m_zones.list.size();
        const std::span<const Corner> piece = std::span(m_corners).subspan(firstCorner);
        Box bounds;
        for (const Corner& corner : piece)
            bounds = bounds.merged(corner.at);
        bool blocked = m_abandoned;
        HalfPlane plane;
        for (size_t i = firstZone; i < ownZones && !blocked; ++i) {
            const Zone& zone = m_zones.list[m_pending[i]];
            const Relation relation = relate(zone, piece, bounds, plane);
            if (relation == Relation::Crosses)
                m_pending.push_back(m_pending[i]);
            else if (relation == Relation::Covers && zone.kind == Zone::Kind::Mark)
                m_marks.push_back(zone.id);
            else if (relation == Relation::Covers && zone.kind == Zone::Kind::Ledge)
                m_holding.push_back(&m_zones.ledges[zone.id]);
            else
                blocked = relation == Relation::Covers;
        }
        const double width = std::max(bounds.size().x, bounds.size().y);
        if (m_holding.size() > before[1] && width <= smallCell)
            blendLedges(ownZones);
        const std::span<const int> crossing = std::span(m_pending).subspan(ownZones);
        int node = noCell;
        if (!blocked && crossing.empty()) {
            node = addCell(piece);
        } else if (!blocked) {
            if (crossing.size() > fewZones && width > smallCell)
                plane = halving(bounds, crossing);
            else
                relate(m_zones.list[crossing[crossing.size() / 2]], piece, bounds, plane);
            node = cut(firstCorner, plane, ownZones, depth);
        }
        m_pending.resize(ownZones);
        m_marks.resize(before[0]);
        m_holding.resize(before[1]);
        m_grazing.resize(before[2]);
        return node;
    }

    /// The many edges of a curve would otherwise cut one another to shreds.
    void blendLedges(size_t firstZone) {
        const auto alike = std::stable_partition(m_pending.begin() + static_cast<std::ptrdiff_t>(firstZone),
                                                 m_pending.end(), [&](int zone) { return !blendsIn(zone); });
        for (auto zone = alike; zone != m_pending.end(); ++zone)
            m_grazing.push_back(&m_zones.ledges[m_zones.list[*zone].id]);
        m_pending.erase(alike, m_pending.end());
    }

    int cut(size_t firstCorner, const HalfPlane& plane, size_t firstZone, int depth) {
        const int place = static_cast<int>(m_mesh.m_cuts.size());
        m_mesh.m_cuts.push_back({plane});
        m_sides[depth].plane = plane;
        const size_t end = m_corners.size();
        std::array<int, 2> children{};
        for (const int outside : {0, 1}) {
            addPart(firstCorner, end, outside == 0 ? plane : flipped(plane), 2 * depth + outside);
            children[outside] = m_corners.size() < end + 3 ? noCell : divide(end, firstZone, depth + 1);
            m_corners.resize(end);
        }
        m_mesh.m_cuts[place] = {plane, children[0], children[1]};
        connect(m_sides[depth]);
        return place;
    }

    void addPart(size_t first, size_t end, const HalfPlane& plane, int side) {
        for (size_t i = first; i < end; ++i) {
            const Corner here = m_corners[i];
            const Vec2 next = m_corners[i + 1 == end ? first : i + 1].at;
            const double depth = depthIn(plane, here.at);
            const double nextDepth = depthIn(plane, next);
            const auto onPlane = [&] { return lerp(here.at, next, depth / (depth - nextDepth)); };
            if (depth > gapError) {
                m_corners.push_back(here);
                if (nextDepth < -gapError)
                    m_corners.push_back({onPlane(), side});
            } else if (depth >= -gapError) {
                m_corners.push_back({here.at, nextDepth < -gapError ? side : here.side});
            } else if (nextDepth > gapError) {
                m_corners.push_back({onPlane(), here.side});
            }
        }
    }

    int cover() {
        if (m_marks.empty())
            return 0;
        std::vector<int> marks = m_marks;
        std::ranges::sort(marks);
        dropRepeats(marks);
        const auto entry = m_covers.try_emplace(std::move(marks), static_cast<int>(m_mesh.m_covers.size()));
        if (entry.second)
            m_mesh.m_covers.push_back(entry.first->first);
        return entry.first->second;
    }

    int drift() {
        if (m_holding.empty())
            return -1;
        int shared = -1;
        int& known =
            m_holding.size() == 1 && m_grazing.empty() ? m_driftOfLedge[m_holding[0] - m_zones.ledges.data()] : shared;
        if (known < 0) {
            known = static_cast<int>(m_mesh.m_drifts.size());
            m_mesh.m_drifts.push_back(Drift::of(m_holding, m_grazing));
        }
        return known;
    }

    int addCell(std::span<const Corner> piece) {
        const int cell = static_cast<int>(m_mesh.m_cells.size());
        m_mesh.m_cells.push_back({static_cast<int>(m_mesh.m_corners.size()), 0, cover(), drift()});
        for (size_t i = 0; i < piece.size(); ++i) {
            m_mesh.m_corners.push_back(piece[i].at);
            if (piece[i].side < 0)
                continue;
            Sides& sides = m_sides[piece[i].side / 2];
            const double from = dot(leftOf(sides.plane.normal), piece[i].at);
            const double to = dot(leftOf(sides.plane.normal), piece[(i + 1) % piece.size()].at);
            sides.edges[piece[i].side % 2].push_back({std::min(from, to), std::max(from, to), cell});
        }
        return leaf(cell);
    }

    /// Cells are neighbours where their edges on the two sides of a cut overlap.
    void connect(Sides& sides) {
        for (std::vector<Edge>& edges : sides.edges)
            std::ranges::sort(edges, [](const Edge& a, const Edge& b) { return a.low < b.low; });
        const auto pointAt = [&](double along) {
            return sides.plane.normal * sides.plane.least + leftOf(sides.plane.normal) * along;
        };
        for (auto in = sides.edges[0].begin(), out = sides.edges[1].begin();
             in != sides.edges[0].end() && out != sides.edges[1].end(); ++(in->high < out->high ? in : out))
            if (const double low = std::max(in->low, out->low), high = std::min(in->high, out->high);
                high - low >= narrowestBorder)
                m_mesh.m_borders.push_back({{pointAt(low), pointAt(high)}, {in->cell, out->cell}});
        for (std::vector<Edge>& edges : sides.edges)
            edges.clear();
    }

    void listExits() {
        std::vector<Cell>& cells = m_mesh.m_cells;
        for (const Border& border : m_mesh.m_borders)
            for (const int cell : border.cells)
                ++cells[cell].firstExit;
        for (size_t cell = 1; cell < cells.size(); ++cell)
            cells[cell].firstExit += cells[cell - 1].firstExit;
        m_mesh.m_exits.resize(2 * m_mesh.m_borders.size());
        for (int code = 0; code < std::ssize(m_mesh.m_exits); ++code)
            m_mesh.m_exits[--cells[m_mesh.from({code})].firstExit] = {code};
    }

    const Zones& m_zones;
    const Progress& m_progress;
    NavMesh m_mesh;
    // Each of these is a stack, with a part for each piece on the way to the present one.
    std::vector<Corner> m_corners;
    std::vector<int> m_pending;
    std::vector<int> m_marks;
    std::vector<const Ledge*> m_holding;
    std::vector<const Ledge*> m_grazing;
    std::vector<Sides> m_sides;

    std::map<std::vector<int>, int> m_covers;
    std::vector<int> m_driftOfLedge;
    std::int64_t m_work = 0;
    bool m_abandoned = false;
};

std::optional<NavMesh> NavMesh::build(const Box& area, const Zones& zones, const Progress& progress) {
    return Builder(zones, progress).build(area);
}

} // namespace kekkai
