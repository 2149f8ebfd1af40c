#pragma once

#include "pack.h"

#include <QRectF>

namespace kekkai {

/// Where a pack's levels and endings stand on its map: in columns, by the fewest exits that lead to each.
struct MapLayout {
    struct Node {
        Destination place;
        QRectF box;
    };

    struct Arrow {
        int level = 0;
        std::optional<ActorId> goal; ///< None for a level that has one goal, or no need of any.
        QPointF from;
        Destination to;
        bool isNamed = false; ///< Or else it goes by the list.
    };

    explicit MapLayout(const Pack& pack);

    const Node& nodeOf(Destination place) const;
    const Node* nodeAt(QPointF point) const;

    std::vector<Node> nodes;
    std::vector<Arrow> arrows;
    QSize size;
};

} // namespace kekkai
