#pragma once

#include "parts.h"
#include "rotation.h"
#include "style.h"

#include <array>
#include <functional>
#include <string_view>

namespace kekkai {

/// A colour with no alpha draws nothing. Ends and corners are round.
struct Pen {
    Color color = 0;
    double width = 1;
    double blur = 0;     ///< The width of a line's soft edge, which a surface may leave sharp.
    bool tapers = false; ///< A line narrows to a point at its second end.
    friend bool operator==(const Pen&, const Pen&) = default;
};

/// What a pen that tapers makes of a line.
inline std::array<Vec2, 3> wedgeOf(const Segment& line, double width) {
    return {line.a + line.arrow() * (width / 2), line.b, line.a - line.arrow() * (width / 2)};
}

struct TextStyle {
    enum class Layout {
        LineFromLeft,
        LineInMiddle,
        LineFromRight,
        Wrapped,
        WrappedInMiddle
    }; ///< A line is centred in height, and elided to fit.

    double size = 12;
    bool bold = false;
    Color color = 0;
    Layout layout = Layout::LineFromLeft;

    bool wraps() const { return layout >= Layout::Wrapped; }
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
        std::int64_t key = 0;
        Color color = 0;
        int width = 0;
        int height = 0;
        friend bool operator==(const Sprite&, const Sprite&) = default;
    };
    using Drawing = std::function<void(Surface& surface, Vec2 centre)>;

    /// What a host knows of a picture that it has decoded.
    struct PictureFacts {
        Vec2 size;
        std::int64_t key = 0; ///< The same for the same content.
        bool isPixelArt = false;
        bool isOpaque = false;
    };
    /// A part of a picture, and where it goes.
    struct Cutting {
        std::string_view file;
        Vec2 centre;
        Vec2 half; ///< A negative x mirrors it.
        Rotation turn = {};
        bool crisp = false;
        Box part = {{0, 0}, {1, 1}}; ///< In shares of the picture's size.
    };
    /// How a tile repeats.
    struct Tiling {
        Sprite tile;
        Vec2 origin;
        Vec2 size; ///< Of each. It is the tile's own, unless that would be too large.
        Rotation turn = {};
        bool crisp = false;
    };

    /// A grid of tiles, stretched so that its bounds fill a box.
    struct Mosaic {
        const Style* style = nullptr;
        Vec2 centre;
        Vec2 half; ///< A negative x mirrors it.
        Rotation turn = {};
    };

    virtual ~Surface() = default;

    /// Where the lines overlap, they are no darker.
    virtual void strokeLines(std::span<const Segment> lines, Pen pen) = 0;
    virtual void strokePolyline(std::span<const Vec2> points, Pen pen) = 0;
    /// It is filled by the non-zero rule.
    virtual void drawPolygon(std::span<const Vec2> corners, Color fill, Pen pen) = 0;
    virtual void drawEllipse(Vec2 centre, Vec2 radii, Color fill, Pen pen) = 0;
    /// On whole pixels, where the surface has them, so that boxes side by side show no seam.
    virtual void fillBox(const Box& box, Color fill) = 0;
    /// Of all that is drawn from now on.
    virtual void setOpacity(double opacity) = 0;

    /// Nothing for a file that is missing or damaged.
    virtual std::optional<PictureFacts> factsOf(std::string_view file) = 0;
    virtual void drawPicture(const Cutting& cutting) = 0;
    /// It may keep the tile, and not call `draw` again.
    virtual void fillTiled(std::span<const Vec2> corners, const Tiling& tiling, const Drawing& draw) = 0;
    virtual void drawMosaic(const Mosaic& mosaic) = 0;
    /// Lines of UTF-8 about a centre, at any size and turn.
    virtual void drawWords(std::string_view text, Vec2 centre, const Lettering& lettering, Rotation turn,
                           Color color) = 0;

    // Two short cuts for crowded pictures, which a surface need not offer.
    virtual std::optional<Pixels> pixels() { return std::nullopt; }
    /// It may keep the picture, and not call `draw` again.
    virtual void drawSprite(const Sprite& /*name*/, Vec2 centre, const Drawing& draw) { draw(*this, centre); }
};

/// A surface with fonts. Text is UTF-8.
class TextSurface : public Surface {
public:
    /// From now on, a point is drawn at `origin` plus `scale` times itself, in the host's pixels.
    virtual void setFrame(Vec2 origin, double scale) = 0;
    virtual Vec2 measureText(std::string_view text, double width, const TextStyle& style) = 0;
    virtual void drawText(std::string_view text, const Box& room, const TextStyle& style) = 0;
};

} // namespace kekkai
