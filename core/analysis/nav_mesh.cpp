#include "nav_mesh.h"

#include <numeric>

namespace kekkai {

namespace {

constexpr std::int64_t mostWork = 120'000'000;
/// The budget of cuts follows the size of the level, so that a small but absurd one is given up on soon.
constexpr size_t baseCuts = 1'000'000;
constexpr size_t cutsPerZone = 60;
constexpr int deepestCut = 400;
constexpr size_t fewZones = 3;
constexpr double smallCell = 48;
/// Cells that share less than this only meet at a corner: far above `gapError`, and far below any way through.
constexpr double narrowestPortal = 1e-4;

/// A cell's edge, as a stretch of the cut that it lies on. Two cells are neighbours where their stretches overlap.
struct Stretch {
    int cut = 0;
    int cell = 0;
    double low = 0;
    double high = 0;
    bool inside = false;
    bool shutInwards = false; ///< A ledge forbids crossing into the cut's inside here.
    bool shutOutwards = false;
};

} // namespace

class NavMesh::Builder {
public:
    Builder(std::span<const Zone> zones, double widestCell, const Progress& progress)
        : m_zones(zones), m_widestCell(widestCell), m_progress(progress) {}

    std::optional<NavMesh> build(const Box& area) {
        m_pending.resize(m_zones.size());
        std::iota(m_pending.begin(), m_pending.end(), 0);
        m_mesh.m_root = divide(Convex::of(area), 0, 0);
        if (m_abandoned)
            return std::nullopt;
        connect();
        return std::move(m_mesh);
    }

private:
    enum class Relation { Apart, Crosses, Covers };

    static Relation relate(const Zone& zone, const Convex& piece, const HalfPlane*& crossing) {
        const HalfPlane* first = nullptr;
        for (const HalfPlane& plane : zone.planes) {
            const auto depth = piece.depthRange(plane);
            if (depth.second <= gapError)
                return Relation::Apart;
            if (!first && depth.first < -gapError)
                first = &plane;
        }
        if (first && !crossing)
            crossing = first;
        return first ? Relation::Crosses : Relation::Covers;
    }

    /// The zones that may matter to `piece` are those in `m_pending` from `firstZone` on.
    int divide(const Convex& piece, size_t firstZone, int depth) {
        const size_t ownZones = m_pending.size();
        const size_t outerArrows = m_arrows.size();
        m_work += static_cast<std::int64_t>(ownZones - firstZone + m_arrows.size());
        m_abandoned = m_abandoned || m_work > mostWork ||
                      m_mesh.m_cuts.size() > baseCuts + cutsPerZone * m_zones.size() || depth > deepestCut ||
                      m_progress.cancelled;
        const Box bounds = piece.bounds();
        const HalfPlane* crossing = nullptr;
        bool blocked = m_abandoned;
        for (size_t i = firstZone; i < ownZones && !blocked; ++i) {
            const Zone& zone = m_zones[m_pending[i]];
            const Relation relation = zone.bounds.meets(bounds) ? relate(zone, piece, crossing) : Relation::Apart;
            if (relation == Relation::Crosses)
                m_pending.push_back(m_pending[i]);
            else if (relation == Relation::Covers && zone.arrow)
                m_arrows.push_back(*zone.arrow);
            else
                blocked = relation == Relation::Covers;
        }
        const Vec2 size = bounds.size();
        const double width = std::max(size.x, size.y);
        const Vec2 axis = size.x > size.y ? Vec2{1, 0} : Vec2{0, 1};
        const bool halve = width > m_widestCell || (m_pending.size() - ownZones > fewZones && width > smallCell);
        int node = solid;
        if (!blocked && (halve || crossing))
            node = cut(piece, halve ? HalfPlane{axis, dot(axis, bounds.centre())} : *crossing, ownZones, depth);
        else if (!blocked)
            node = addCell(piece);
        m_pending.resize(ownZones);
        m_arrows.resize(outerArrows);
        return node;
    }

    int cut(const Convex& piece, const HalfPlane& plane, size_t firstZone, int depth) {
        const int place = static_cast<int>(m_mesh.m_cuts.size());
        m_mesh.m_cuts.push_back({plane});
        const int inside = divide(piece.clipped(plane, place), firstZone, depth + 1);
        const int outside = divide(piece.clipped(flipped(plane), place), firstZone, depth + 1);
        m_mesh.m_cuts[place] = {plane, inside, outside};
        return place;
    }

    int addCell(const Convex& piece) {
        const int cell = m_mesh.cellCount();
        const Vec2 middle = piece.middle();
        for (qsizetype i = 0; i < piece.corners.size(); ++i) {
            const Convex::Corner& corner = piece.corners[i];
            m_mesh.m_corners.push_back(corner.at);
            if (corner.cut < 0)
                continue;
            const HalfPlane& plane = m_mesh.m_cuts[corner.cut].plane;
            const double from = dot(leftOf(plane.normal), corner.at);
            const double to = dot(leftOf(plane.normal), piece.corners[(i + 1) % piece.corners.size()].at);
            const auto against = [&](Vec2 way) {
                return std::any_of(m_arrows.begin(), m_arrows.end(),
                                   [&](Vec2 arrow) { return dot(arrow, way) < -1 + safetyMargin * safetyMargin; });
            };
            m_stretches.push_back({corner.cut, cell, std::min(from, to), std::max(from, to),
                                   dot(plane.normal, middle) > plane.least, against(plane.normal),
                                   against(-plane.normal)});
        }
        m_mesh.m_cornerStarts.push_back(static_cast<int>(m_mesh.m_corners.size()));
        return leaf(cell);
    }

    void connect() {
        std::sort(m_stretches.begin(), m_stretches.end(),
                  [](const Stretch& a, const Stretch& b) { return std::tie(a.cut, a.low) < std::tie(b.cut, b.low); });
        std::vector<Portal>& portals = m_mesh.m_portals;
        for (auto first = m_stretches.begin(); first != m_stretches.end(); ++first) {
            for (auto second = first + 1;
                 second != m_stretches.end() && second->cut == first->cut && second->low < first->high; ++second) {
                const double high = std::min(first->high, second->high);
                if (first->inside == second->inside || high - second->low < narrowestPortal)
                    continue;
                const Stretch& in = first->inside ? *first : *second;
                const Stretch& out = first->inside ? *second : *first;
                const HalfPlane& plane = m_mesh.m_cuts[in.cut].plane;
                const Vec2 middle = plane.normal * plane.least + leftOf(plane.normal) * ((second->low + high) / 2);
                if (!in.shutInwards && !out.shutInwards)
                    portals.push_back({out.cell, in.cell, middle});
                if (!in.shutOutwards && !out.shutOutwards)
                    portals.push_back({in.cell, out.cell, middle});
            }
        }
        m_mesh.sortPortals();
    }

    std::span<const Zone> m_zones;
    double m_widestCell;
    const Progress& m_progress;
    NavMesh m_mesh;
    std::vector<int> m_pending;
    std::vector<Vec2> m_arrows;
    std::vector<Stretch> m_stretches;
    std::int64_t m_work = 0;
    bool m_abandoned = false;
};

std::optional<NavMesh> NavMesh::build(const Box& area, std::span<const Zone> zones, double widestCell,
                                      const Progress& progress) {
    return Builder(zones, widestCell, progress).build(area);
}

Convex NavMesh::shape(int cell) const {
    Convex convex;
    for (const Vec2 corner : corners(cell))
        convex.corners.push_back({corner});
    return convex;
}

std::optional<int> NavMesh::cellAt(Vec2 point) const {
    int node = m_root;
    while (node >= 0)
        node = dot(m_cuts[node].plane.normal, point) >= m_cuts[node].plane.least ? m_cuts[node].inside
                                                                                 : m_cuts[node].outside;
    return node == solid ? std::nullopt : std::optional(leaf(node));
}

std::vector<int> NavMesh::cellsNear(const Box& area) const {
    const Convex probe = Convex::of(area);
    std::vector<int> cells;
    for (std::vector<int> pending{m_root}; !pending.empty();) {
        const int node = pending.back();
        pending.pop_back();
        if (node < solid)
            cells.push_back(leaf(node));
        if (node < 0)
            continue;
        const auto depth = probe.depthRange(m_cuts[node].plane);
        if (depth.second >= 0)
            pending.push_back(m_cuts[node].inside);
        if (depth.first <= 0)
            pending.push_back(m_cuts[node].outside);
    }
    return cells;
}

void NavMesh::sortPortals() {
    std::sort(m_portals.begin(), m_portals.end(),
              [](const Portal& a, const Portal& b) { return std::tie(a.from, a.to) < std::tie(b.from, b.to); });
    std::vector<int>& starts = m_exitStarts;
    starts.assign(cellCount() + 1, 0);
    for (const Portal& portal : m_portals)
        ++starts[portal.from + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
}

void NavMesh::addJump(std::span<const std::pair<int, Vec2>> from, int to, Vec2 arrival) {
    for (const auto& source : from)
        m_portals.push_back({source.first, to, source.second, static_cast<int>(m_arrivals.size())});
    m_arrivals.push_back(arrival);
}

} // namespace kekkai
