#pragma once

#include <cstdint>
#include <random>

namespace kekkai {

/// The same numbers on every platform: a standard engine, but none of the standard distributions.
class Random {
public:
    explicit Random(std::uint64_t seed = 1) : m_engine(seed) { m_engine.discard(2); }

    /// From 0 up to, but not including, 1.
    double share() {
        std::uint64_t bits = m_engine();
        bits = (bits ^ (bits >> 32)) * multiplier;
        return static_cast<double>(bits >> 11) * 0x1p-53;
    }
    double between(double low, double high) { return low + (high - low) * share(); }
    int below(int count) { return static_cast<int>(share() * count); }
    bool chance(double probability) { return share() < probability; }
    /// Stands for the whole state.
    std::uint64_t peek() const { return Engine(m_engine)(); }

private:
    static constexpr std::uint64_t multiplier = 6364136223846793005U;
    using Engine = std::linear_congruential_engine<std::uint64_t, multiplier, 1442695040888963407U, 0>;
    Engine m_engine;
};

} // namespace kekkai
