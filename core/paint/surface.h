#pragma once

#include "parts.h"

#include <functional>
#include <string_view>

namespace kekkai {

/// A colour with no alpha draws nothing. Ends and corners are round, but a translucent line's ends are flat, so that
/// lines which meet do not overlap.
struct Pen {
    Color color = 0;
    double width = 1;
    friend bool operator==(const Pen&, const Pen&) = default;
};

struct TextStyle {
    enum class Layout { LineFromLeft, LineInMiddle, Wrapped }; ///< A line is centred in height, and elided to fit.

    double size = 12;
    bool bold = false;
    Color color = 0;
    Layout layout = Layout::LineFromLeft;
};

/// What a host gives the runtime to draw on. Coordinates are the host's pixels, and drawing is antialiased.
class Surface {
public:
    /// Opaque, in rows from the top.
    struct Pixels {
        Color* first = nullptr;
        std::ptrdiff_t stride = 0; ///< In pixels.
        Vec2 size;
    };
    /// Names a small picture. Drawings with one name look alike.
    struct Sprite {
        int key = 0;
        Color color = 0;
        int width = 0;
        int height = 0;
        friend bool operator==(const Sprite&, const Sprite&) = default;
    };
    using Drawing = std::function<void(Surface& surface, Vec2 centre)>;

    virtual ~Surface() = default;

    virtual void strokeLines(std::span<const Segment> lines, Pen pen) = 0;
    virtual void strokePolyline(std::span<const Vec2> points, Pen pen) = 0;
    virtual void drawPolygon(std::span<const Vec2> corners, Color fill, Pen pen) = 0;
    virtual void drawEllipse(Vec2 centre, Vec2 radii, Color fill, Pen pen) = 0;
    /// On whole pixels, where the surface has them, so that boxes side by side show no seam.
    virtual void fillBox(const Box& box, Color fill) = 0;
    /// Of all that is drawn from now on.
    virtual void setOpacity(double opacity) = 0;

    // Two short cuts for crowded pictures, which a surface need not offer.
    virtual std::optional<Pixels> pixels() { return std::nullopt; }
    /// It may keep the picture, and not call `draw` again.
    virtual void drawSprite(const Sprite& /*name*/, Vec2 centre, const Drawing& draw) { draw(*this, centre); }
};

/// A surface with fonts. Text is UTF-8.
class TextSurface : public Surface {
public:
    virtual Vec2 measureText(std::string_view text, double width, const TextStyle& style) = 0;
    virtual void drawText(std::string_view text, const Box& room, const TextStyle& style) = 0;
};

} // namespace kekkai
