#pragma once

#include "page.h"
#include "panels.h"

namespace kekkai {

/// How a page stands at one moment.
struct PageLook {
    ThemeName theme = ThemeName::Neon;
    double age = 0; ///< Ticks since it appeared.
    int focus = -1;
    Box highlight; ///< It glides to the item that has the focus.
    std::function<void(int level, const Box& box)> drawThumbnail;
};

void paintPage(TextSurface& surface, const Page& page, const PageLook& look);

} // namespace kekkai
