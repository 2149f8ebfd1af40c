#pragma once

#include <span>
#include <vector>

namespace kekkai {

/// Finds the sets of nodes that can all reach each other. It keeps its memory from one graph to the next.
class Components {
public:
    /// The edges of node i lead to `targets` from `starts[i]` up to `starts[i + 1]`. Gives each node's set. An edge
    /// never leads to a set with a higher number.
    const std::vector<int>& of(std::span<const int> starts, std::span<const int> targets);
    int count() const { return m_count; }

private:
    std::vector<int> m_setOf;
    std::vector<int> m_order;
    std::vector<int> m_lowest;
    std::vector<int> m_open;
    std::vector<std::pair<int, int>> m_path;
    int m_count = 0;
};

} // namespace kekkai
