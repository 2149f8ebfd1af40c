#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

namespace kekkai {

/// Works something out once for each tile's number, however many cells have it.
template <class Result>
class ByNumber {
public:
    template <class Make>
    const Result& get(std::uint32_t number, Make make) {
        constexpr std::uint32_t usualNumbers = 1 << 16;
        if (number < usualNumbers && number >= m_usual.size())
            m_usual.resize(number + 1);
        std::optional<Result>& known = number < usualNumbers ? m_usual[number] : m_rare[number];
        if (!known)
            known = make();
        return *known;
    }

private:
    std::vector<std::optional<Result>> m_usual;
    std::unordered_map<std::uint32_t, std::optional<Result>> m_rare;
};

} // namespace kekkai
