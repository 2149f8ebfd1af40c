#pragma once

#include "enclose/ship.h"
#include "scene.h"

namespace kekkai {

/// Which steps the fixed walls leave open in an Enclose level, and the most ground that could ever be claimed.
class EncloseReach {
public:
    enum class Harm { Ignored, Avoided };

    EncloseReach(const Scene& scene, Harm harm);

    bool startsInHarm() const { return m_startsInHarm; }

    const Lattice& lattice() const { return m_lattice; }
    Site start() const { return m_start; }
    /// False for every step from a point that the ship cannot get to.
    bool canStep(Site from, Heading heading) const {
        return (m_steps[m_lattice.indexOf(from)] >> static_cast<int>(heading) & 1) != 0;
    }
    /// A point that the ship can get to, but not leave.
    const std::vector<Site>& deadEnds() const { return m_deadEnds; }

private:
    Lattice m_lattice; ///< With every reachable edge drawn, and so every claimable cell claimed.
    Site m_start;
    std::vector<std::uint8_t> m_steps;
    std::vector<Site> m_deadEnds;
    bool m_startsInHarm = false;
};

} // namespace kekkai
