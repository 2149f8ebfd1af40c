#include "components.h"

#include <algorithm>

namespace kekkai {

/// Tarjan's algorithm, with a stack of its own.
const std::vector<int>& Components::of(std::span<const int> starts, std::span<const int> targets) {
    const int nodes = static_cast<int>(starts.size()) - 1;
    m_setOf.assign(nodes, -1);
    m_order.assign(nodes, -1);
    m_lowest.resize(nodes);
    m_count = 0;
    int visited = 0;
    const auto enter = [&](int node) {
        m_order[node] = m_lowest[node] = visited++;
        m_open.push_back(node);
        m_path.emplace_back(node, starts[node]);
    };
    for (int root = 0; root < nodes; ++root) {
        if (m_order[root] < 0)
            enter(root);
        while (!m_path.empty()) {
            const int node = m_path.back().first;
            if (m_path.back().second < starts[node + 1]) {
                const int next = targets[m_path.back().second++];
                if (m_order[next] < 0)
                    enter(next);
                else if (m_setOf[next] < 0)
                    m_lowest[node] = std::min(m_lowest[node], m_order[next]);
                continue;
            }
            m_path.pop_back();
            if (!m_path.empty())
                m_lowest[m_path.back().first] = std::min(m_lowest[m_path.back().first], m_lowest[node]);
            if (m_lowest[node] != m_order[node])
                continue;
            for (; m_setOf[node] < 0; m_open.pop_back())
                m_setOf[m_open.back()] = m_count;
            ++m_count;
        }
    }
    return m_setOf;
}

} // namespace kekkai
