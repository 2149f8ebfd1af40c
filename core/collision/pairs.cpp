#include "pairs.h"

#include <bit>
#include <cstdint>

namespace kekkai {

namespace {

constexpr int mostCompared = 256;

struct Link {
    int place = 0;
    int next = 0;
};

} // namespace

/// Enters the boxes in a wrapping grid one by one, pairing each with those already in its cells.
bool findPairs(std::span<const Box> boxes, std::vector<Pair>& pairs) {
    pairs.clear();
    double widths = 0;
    for (const Box& box : boxes)
        widths += box.isEmpty() ? 0 : box.size().x;
    if (widths == 0)
        return true;
    const double cellsPerPixel = static_cast<double>(boxes.size()) / (2 * widths);
    const int bits = static_cast<int>(std::bit_width(boxes.size()) + 2) / 2;
    const std::int64_t mask = (1 << bits) - 1;
    const auto cell = [&](double position) { return static_cast<std::int64_t>((position + 1e7) * cellsPerPixel); };

    thread_local std::pair<std::vector<int>, std::vector<Link>> scratch;
    std::vector<int>& heads = scratch.first;
    std::vector<Link>& links = scratch.second;
    heads.assign(size_t{1} << (2 * bits), -1);
    links.clear();
    bool complete = true;
    for (int place = 0; place < std::ssize(boxes); ++place) {
        const Box& box = boxes[place];
        if (box.isEmpty())
            continue;
        const std::int64_t left = cell(box.low.x);
        const std::int64_t top = cell(box.low.y);
        const std::int64_t right = std::min(cell(box.high.x), left + mask);
        const std::int64_t bottom = std::min(cell(box.high.y), top + mask);
        for (std::int64_t row = top; row <= bottom; ++row) {
            for (std::int64_t column = left; column <= right; ++column) {
                int& head = heads[((row & mask) << bits) | (column & mask)];
                int link = head;
                for (int compared = 0; link >= 0 && compared < mostCompared; link = links[link].next, ++compared) {
                    const Box& other = boxes[links[link].place];
                    // Of the cells that a pair shares, only the first reports it.
                    const Box shared = other.clipped(box);
                    const std::int64_t elsewhere = ((cell(shared.low.x) ^ column) | (cell(shared.low.y) ^ row)) & mask;
                    if ((std::min(shared.size().x, shared.size().y) >= 0) & (elsewhere == 0))
                        pairs.emplace_back(links[link].place, place);
                }
                complete = complete && link < 0;
                links.push_back({place, head});
                head = static_cast<int>(links.size()) - 1;
            }
        }
    }
    return complete;
}

} // namespace kekkai
