#pragma once

#include "surface.h"

#include <map>
#include <tuple>

namespace kekkai {

/// Draws on the page's canvas, and keeps small pictures there as sheets.
class CanvasSurface : public TextSurface {
public:
    explicit CanvasSurface(std::span<const PictureFacts> pictures) : m_pictures(pictures) {}

    /// Of each frame. `size` is the canvas's.
    void begin(Vec2 size);
    /// From now on, a point is so many of the canvas's pixels.
    void setRatio(double ratio);
    /// Call it between frames, when they may show a picture that was not ready.
    void dropSheets();
    /// Keeps what `draw` makes of a box, given its size in the canvas's pixels.
    void drawKept(std::int64_t key, const Box& box, const std::function<void(Vec2 size)>& draw);

    void strokeLines(std::span<const Segment> lines, Pen pen) override;
    void strokePolyline(std::span<const Vec2> points, Pen pen) override;
    void drawPolygon(std::span<const Vec2> corners, Color fill, Pen pen) override;
    void drawEllipse(Vec2 centre, Vec2 radii, Color fill, Pen pen) override;
    void fillBox(const Box& box, Color fill) override;
    void setOpacity(double opacity) override;
    std::optional<PictureFacts> factsOf(std::string_view file) override;
    void drawPicture(const Cutting& cutting) override;
    void fillTiled(std::span<const Vec2> corners, const Tiling& tiling, const Drawing& draw) override;
    void drawMosaic(const Mosaic& mosaic) override;
    void drawWords(std::string_view text, Vec2 centre, const Lettering& lettering, Rotation turn, Color color) override;
    void drawSprite(const Sprite& name, Vec2 centre, const Drawing& draw) override;
    void setFrame(Vec2 origin, double scale) override;
    Vec2 measureText(std::string_view text, double width, const TextStyle& style) override;
    void drawText(std::string_view text, const Box& room, const TextStyle& style) override;

private:
    /// The canvas or the sheet that is being drawn on.
    struct Target {
        Vec2 size;
        Vec2 origin = {};
        double scale = 1;
        bool isSheet = false;
    };
    enum class Use { Sprite, Dots, Tile, Picture, Patch, Kept };
    using SheetName = std::tuple<Use, std::int64_t, std::int64_t, std::int64_t, std::int64_t>;

    void stampDots(std::span<const Segment> dots, Pen pen);
    void strokeOpaque(std::span<const Segment> lines, Pen pen);
    int sheetOf(const SheetName& name, Vec2 size, const std::function<void()>& draw);
    /// From now on the unit square has these sides, and its corner at `origin`.
    void place(Vec2 origin, Vec2 across = {1, 0}, Vec2 down = {0, 1}) const;
    /// In its own pixels. The surface is left in its frame.
    void stamp(int sheet, Vec2 corner) const;

    std::span<const PictureFacts> m_pictures;
    Target m_target;
    double m_ratio = 1;
    double m_opacity = 1;
    std::map<SheetName, int> m_sheets;
    double m_sheetPixels = 0;
    /// By the shape of a row of dots, for how many frames it has been drawn.
    std::map<std::uint64_t, int> m_dots;
    std::map<std::uint64_t, int> m_dotsBefore;
};

} // namespace kekkai
