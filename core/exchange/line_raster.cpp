#include "line_raster.h"

#include <vector>

namespace kekkai {

namespace {

/// `share` is out of 256.
Color blended(Color under, Color over, unsigned share) {
    constexpr Color everyOther = 0x00ff00ff;
    const auto mix = [&](Color a, Color b) { return (a & everyOther) * (256 - share) + (b & everyOther) * share; };
    return (mix(under, over) >> 8 & everyOther) | (mix(under >> 8, over >> 8) & ~everyOther);
}

struct Run {
    int y = 0;
    int x = 0;
    int count = 0;
};

/// How much of each pixel a line covers, by the distance of its middle from the line.
class Capsule {
public:
    Capsule(const Segment& line, Pen pen)
        : m_line(line), m_reach(std::max(pen.width, 1.0) / 2 + std::max(pen.blur, 1.0) / 2),
          m_dx(static_cast<float>(line.delta().x)), m_dy(static_cast<float>(line.delta().y)),
          m_perLength(line.a == line.b ? 0 : static_cast<float>(1 / std::max(lengthSquared(line.delta()), 1e-6))),
          m_narrowing(pen.tapers ? static_cast<float>(pen.width / 2) : 0),
          m_sharpness(static_cast<float>(255 / std::max(pen.blur, 1.0))) {}

    template <class Visit>
    void forEachRun(Vec2 size, Visit visit) const {
        const Box box = m_line.bounds().grown(m_reach).clipped({{}, size});
        if (box.isEmpty())
            return;
        const Vec2 run = m_line.delta();
        const bool isLevel = std::abs(run.y) < 1e-3;
        const double slope = isLevel ? 0 : run.x / run.y;
        const double across = isLevel ? infinity : m_reach * std::sqrt(1 + slope * slope);
        for (int y = static_cast<int>(box.low.y); y < box.high.y; ++y) {
            const double middle = m_line.a.x + (y + 0.5 - m_line.a.y) * slope;
            const double left = std::max(box.low.x, middle - across);
            const double right = std::min(box.high.x, middle + across);
            if (left < right)
                visit(Run{y, static_cast<int>(left), static_cast<int>(std::ceil(right)) - static_cast<int>(left)});
        }
    }

    /// Calls `take(index, coverage)`, out of 255, in a loop that the compiler can vectorise.
    template <class Take>
    void cover(Run run, Take take) const {
        const auto y = static_cast<float>(run.y + 0.5 - m_line.a.y);
        const auto first = static_cast<float>(run.x + 0.5 - m_line.a.x);
        const auto reach = static_cast<float>(m_reach);
        const Capsule own = *this;
        for (int i = 0; i < run.count; ++i) {
            const float x = first + static_cast<float>(i);
            const float along = std::min(std::max((x * own.m_dx + y * own.m_dy) * own.m_perLength, 0.0F), 1.0F);
            const float gapX = x - along * own.m_dx;
            const float gapY = y - along * own.m_dy;
            const float inside =
                (reach - along * own.m_narrowing - std::sqrt(gapX * gapX + gapY * gapY)) * own.m_sharpness;
            take(i, static_cast<unsigned>(static_cast<int>(std::min(std::max(inside, 0.0F), 255.0F))));
        }
    }

private:
    Segment m_line;
    double m_reach;
    float m_dx;
    float m_dy;
    float m_perLength;
    float m_narrowing;
    float m_sharpness;
};

} // namespace

void rasterLines(const Surface::Pixels& pixels, std::span<const Segment> lines, Pen pen, double opacity) {
    // A line finer than a pixel is a fainter one.
    const auto strength = static_cast<unsigned>(258.1 * opacity * std::min(pen.width, 1.0) * (pen.color >> 24) / 255);
    const Color color = pen.color | 0xff000000;
    const auto rowOf = [&](Run run) { return pixels.first + run.y * pixels.stride + run.x; };
    // Where thin lines meet, their soft edges would add up, and a curve would look beaded.
    constexpr double thinLine = 4;
    if (lines.size() == 1 || (strength > 256 && pen.width >= thinLine)) {
        for (const Segment& line : lines) {
            const Capsule capsule(line, pen);
            capsule.forEachRun(pixels.size, [&](Run run) {
                capsule.cover(run, [row = rowOf(run), color, strength](int i, unsigned coverage) {
                    row[i] = blended(row[i], color, std::min(coverage * strength >> 8, 256U));
                });
            });
        }
        return;
    }
    // The others are gathered in a mask, which each use leaves clear again.
    thread_local std::vector<std::uint8_t> mask;
    thread_local std::vector<Run> runs;
    const auto width = static_cast<size_t>(pixels.size.x);
    mask.resize(std::max(mask.size(), width * static_cast<size_t>(pixels.size.y)));
    runs.clear();
    const auto maskOf = [&](Run run) { return mask.data() + run.y * width + run.x; };
    for (const Segment& line : lines) {
        const Capsule capsule(line, pen);
        capsule.forEachRun(pixels.size, [&](Run run) {
            runs.push_back(run);
            capsule.cover(run, [row = maskOf(run)](int i, unsigned coverage) {
                row[i] = std::max(row[i], static_cast<std::uint8_t>(coverage));
            });
        });
    }
    for (const Run run : runs) {
        Color* row = rowOf(run);
        std::uint8_t* coverage = maskOf(run);
        for (int i = 0; i < run.count; ++i)
            row[i] = blended(row[i], color, std::min(coverage[i] * strength >> 8, 256U));
        std::fill_n(coverage, run.count, 0);
    }
}

} // namespace kekkai
