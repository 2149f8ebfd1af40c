#pragma once

#include "style.h"

#include <QFont>
#include <QString>

namespace kekkai {

/// Words on the floor, broken into lines. A font has whole sizes, so they are set at one and then scaled, which keeps
/// them in their place at any zoom.
struct WordLayout {
    static constexpr int size = 48;

    struct Line {
        QString text;
        Vec2 start; ///< On its baseline, from the middle of the box.
        double width = 0;
    };

    WordLayout(std::string_view text, const Lettering& lettering);

    QFont font;
    std::vector<Line> lines;
};

} // namespace kekkai
