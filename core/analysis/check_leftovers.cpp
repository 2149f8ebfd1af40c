#include "check.h"
#include "digest.h"

namespace kekkai {

namespace {

/// The same for two actors that play alike. An ordinary wall is the same drawn from either end.
std::uint64_t likenessOf(const Parts& parts) {
    const Segment& line = parts.line;
    if (parts.form != Form::Line || parts.traits.oneWay || std::tie(line.a.x, line.a.y) <= std::tie(line.b.x, line.b.y))
        return digestOf(parts);
    Parts reversed = parts;
    reversed.line = {line.b, line.a};
    reversed.centre = line.b;
    return digestOf(reversed);
}

Vec2 markOf(const Parts& parts) {
    return parts.form == Form::Line ? parts.line.middle() : parts.centre;
}

} // namespace

void checkLeftovers(const Scene& scene, Problems& problems) {
    std::vector<std::pair<std::uint64_t, int>> likenesses;
    for (int place = 0; place < std::ssize(scene.parts); ++place) {
        const Parts& parts = scene.parts[place];
        if (parts.traits.scenery)
            continue;
        if (parts.form != Form::Hull && parts.restBounds().size() == Vec2{})
            problems.push_back({Code::ZeroLength,
                                Severity::Warning,
                                Tr::later("This wall has no length."),
                                markOf(parts),
                                {place},
                                removing(place)});
        else if (!scene.mode().uses(parts.traits))
            problems.push_back(
                {Code::Unused,
                 Severity::Warning,
                 Tr::later("NPCs, goals, checkpoints, levers, zones and portals have no part in Enclose."),
                 parts.centre,
                 {place},
                 removing(place)});
        else if (!parts.traits.start && !parts.traits.talks && !parts.traits.zone && !parts.traits.group &&
                 !parts.traits.member)
            likenesses.emplace_back(likenessOf(parts), place);
    }
    std::ranges::sort(likenesses);
    std::vector<std::pair<int, int>> copies;
    for (size_t i = 1, first = 0; i < likenesses.size(); ++i) {
        if (likenesses[i].first == likenesses[first].first)
            copies.emplace_back(likenesses[i].second, likenesses[first].second);
        else
            first = i;
    }
    std::ranges::sort(copies);
    for (const auto& copy : copies)
        problems.push_back({Code::Duplicate,
                            Severity::Warning,
                            Tr::later("This actor lies exactly on a copy of itself."),
                            markOf(scene.parts[copy.first]),
                            {copy.first, copy.second},
                            removing(copy.first)});
}

} // namespace kekkai
