#include "page.h"

#include <algorithm>

namespace kekkai {

std::optional<int> Page::neighbourOf(int item, Vec2 way) const {
    const Box from = items[item].box;
    std::optional<int> best;
    double least = infinity;
    for (int other = 0; other < std::ssize(items); ++other) {
        const Box& box = items[other].box;
        const double ahead = dot(box.centre() - from.centre(), way);
        const double aside = std::abs(cross(box.nearest(from.centre()) - from.centre(), way));
        const bool isAhead = ahead > dot(from.size(), absolute(way)) / 2;
        constexpr double wayRound = 1e5;
        const double cost = ahead + 3 * aside + (isAhead ? 0 : wayRound);
        if (other != item && items[other].isEnabled() && cost < least &&
            (way.y != 0 ? std::abs(ahead) > 1 : isAhead && aside < from.size().y / 2)) {
            least = cost;
            best = other;
        }
    }
    return best;
}

std::optional<int> Page::itemAt(Vec2 point) const {
    for (int item = 0; item < std::ssize(items); ++item)
        if (items[item].isEnabled() && items[item].box.grown(1).contains(point))
            return item;
    return std::nullopt;
}

void Page::addDialog(Vec2 size, double width, std::string heading, const std::string& text,
                     std::vector<MenuItem> column) {
    const double textHeight =
        text.empty() ? 0 : 22 + 30.0 * static_cast<double>(std::min<std::ptrdiff_t>(2, std::ranges::count(text, '\n')));
    const Box panel = Box::around(
        size / 2,
        Vec2{std::min(width, size.x - 16), 70 + textHeight + rowHeight * static_cast<double>(column.size())} / 2);
    panels.push_back(panel);
    double top = panel.low.y + 12;
    const auto take = [&](double height, double gap) {
        top += height;
        return Box{{panel.low.x + 16, top - height}, {panel.high.x - 16, top - gap}};
    };
    labels.push_back({MenuLabel::Role::Heading, std::move(heading), take(42, 4)});
    if (!text.empty())
        labels.push_back({MenuLabel::Role::Body, text, take(textHeight, 2)});
    for (MenuItem& item : column)
        items.emplace_back(std::move(item)).box = take(rowHeight, 2);
}

} // namespace kekkai
