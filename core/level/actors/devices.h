#pragma once

#include "common.h"

namespace kekkai {

// The actors that are there to be wired.

struct KeyActor {
    static Description describe();
    static Parts parts(Vec2 at) {
        return Parts::ofHull(at, pickupHull, Look::Key, {.pickup = true, .optional = true, .key = true});
    }
    friend bool operator==(const KeyActor&, const KeyActor&) = default;
};

struct LeverActor {
    static Description describe();
    static Parts parts(Vec2 at) { return Parts::ofHull(at, leverHull, Look::Lever, {.lever = true}); }
    friend bool operator==(const LeverActor&, const LeverActor&) = default;
};

struct ZoneActor {
    Vec2 size{32, 32};
    Text caption;
    bool plate = false;

    static Description describe();
    Parts parts(Vec2 at) const {
        return Parts::ofHull(at, Hull::box(size / 2), plate ? Look::Plate : Look::Zone, {.zone = true});
    }
    void addTo(Wiring& wiring) const { wiring.caption = caption.words(); }
    friend bool operator==(const ZoneActor&, const ZoneActor&) = default;
};

struct PortalActor {
    Vec2 destination;
    double radius = 16;

    static Description describe();
    Parts parts(Vec2 at) const { return Parts::ofHull(at, Hull::disc(radius), Look::Portal, {.portal = true}); }
    void addTo(Wiring& wiring) const { wiring.destination = destination; }
    friend bool operator==(const PortalActor&, const PortalActor&) = default;
};

} // namespace kekkai
