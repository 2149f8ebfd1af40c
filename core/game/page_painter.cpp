#include "page_painter.h"

#include "palette.h"
#include "renderer.h"

#include <utility>

namespace kekkai {

namespace {

using Kind = MenuItem::Kind;
using Layout = TextStyle::Layout;
using Role = MenuLabel::Role;

class PagePainter {
public:
    PagePainter(TextSurface& surface, const PageLook& look)
        : m_surface(surface), m_look(look), m_style(panelStyleOf(look.theme)) {}

    void paint(const Page& page) {
        m_surface.setOpacity(entrance(0));
        for (const Box& panel : page.panels)
            paintPanel(m_surface, panel, m_style);
        if (m_look.focus >= 0 && m_look.focus < std::ssize(page.items))
            paintHighlight(page.items[m_look.focus]);
        for (int item = 0; item < std::ssize(page.items); ++item) {
            const double there = entrance(std::min(item, 8));
            m_surface.setOpacity(there);
            paintItem(page.items[item], item == m_look.focus, {0, 8 * (1 - there)});
        }
        for (const MenuLabel& label : page.labels) {
            m_surface.setOpacity(entrance(label.role == Role::Story ? 4 : 0));
            paintLabel(label);
        }
        m_surface.setOpacity(1);
    }

private:
    /// From 0 to 1, for what comes in so many ticks late.
    double entrance(int delay) const {
        const double left = 1 - std::clamp((m_look.age + 1 - delay) / 12, 0.0, 1.0);
        return 1 - left * left;
    }

    void write(std::string_view text, const Box& room, const TextStyle& style, double smallest = 9) {
        m_surface.drawText(text, room, fitted(m_surface, text, room.size(), style, smallest));
    }

    void paintHighlight(const MenuItem& item) {
        const double pulse = (1 + Rotation::degrees(4 * m_look.age).sin) / 2;
        const bool isFilled = item.kind != Kind::Card && item.kind != Kind::Row;
        m_surface.drawPolygon(
            roundedCorners(m_look.highlight, m_style.radius), palette::faded(m_style.accent, isFilled ? 1 : 0.2),
            {palette::faded(m_style.accent, isFilled ? 0.25 + 0.2 * pulse : 1), isFilled ? 1.5 + 2 * pulse : 1.6});
    }

    void paintItem(const MenuItem& item, bool hasFocus, Vec2 shift) {
        const Box box = item.box.moved(shift);
        const bool isLit = hasFocus && m_look.highlight.contains(item.box.centre());
        const Color color = isLit ? m_style.onAccent : (item.isEnabled() ? m_style.text : m_style.faint);
        if (item.kind == Kind::Card)
            return paintCard(item, box);
        if (item.kind == Kind::Button)
            return write(item.label, box.grown({-3, 0}), {14, hasFocus, color, Layout::LineInMiddle});
        if (item.kind == Kind::Row)
            return;
        write(item.label, {box.low + Vec2{8, 0}, {box.centre().x - 6, box.high.y}}, {13, hasFocus, color});
        const Box value = item.valueBox().moved(shift);
        if (item.kind == Kind::Slider) {
            const Box track = item.track().moved(shift);
            const Vec2 start{track.low.x, box.centre().y};
            const Vec2 knob = start + Vec2{track.size().x * item.share, 0};
            m_surface.strokePolyline(std::array{start, start + Vec2{track.size().x, 0}},
                                     {palette::faded(color, 0.3), 3});
            m_surface.strokePolyline(std::array{start, knob}, {color, 3});
            m_surface.drawEllipse(knob, {5, 5}, color, {});
            return write(item.value, value, {12, false, color, Layout::LineFromRight});
        }
        write(item.value, value.grown({-12, 0}), {12, false, color, Layout::LineInMiddle});
        for (const double side : {-1, 1})
            if (item.adjust)
                FigurePainter(m_surface, value.centre() + Vec2{side * (value.size().x / 2 - 6), 0}, 1)
                    .polygon({{-2 * side, -4}, {3 * side, 0}, {-2 * side, 4}},
                             palette::faded(color, hasFocus ? 1 : 0.4));
    }

    void paintCard(const MenuItem& item, const Box& box) {
        const Box picture{box.low + Vec2{5, 5}, box.high - Vec2{5, 31}};
        const auto line = [&](double from) {
            return Box{{box.low.x + 3, picture.high.y + from}, {box.high.x - 3, picture.high.y + from + 15}};
        };
        m_surface.fillBox(picture, palette::faded(m_style.faint, 0.18));
        if (item.level >= 0) {
            m_look.drawThumbnail(item.level, picture);
        } else {
            const FigurePainter lock(m_surface, picture.centre(), 1);
            lock.circle({0, -5}, 6, 0, {m_style.faint, 2.5});
            lock.box({{-9, -4}, {9, 10}}, m_style.faint);
        }
        write(item.label, line(1), {11, true, item.isEnabled() ? m_style.text : m_style.faint, Layout::LineInMiddle},
              8);
        write(item.value, line(14), {9, false, m_style.faint, Layout::LineInMiddle}, 8);
    }

    /// It stands over a picture of any colours, so it has an outline.
    void paintLettering(const MenuLabel& label, TextStyle style, double weight, Vec2 shift) {
        style = fitted(m_surface, label.text, label.box.size(), style, 10);
        const Color fill = std::exchange(style.color, m_style.panel | 0xff000000);
        for (int way = 0; way < 8; ++way)
            m_surface.drawText(label.text, label.box.moved(shift + Rotation::degrees(45.0 * way)({weight, 0})), style);
        style.color = fill;
        m_surface.drawText(label.text, label.box.moved(shift), style);
    }

    void paintLabel(const MenuLabel& label) {
        switch (label.role) {
        case Role::Title:
            return paintLettering(label, {44, true, m_style.text, Layout::LineInMiddle}, 2,
                                  {0, -14 * (1 - entrance(0))});
        case Role::Byline:
            return paintLettering(label, {13, true, m_style.accent, Layout::LineInMiddle}, 1.2, {});
        case Role::Heading:
            return write(label.text, label.box, {22, true, m_style.text, Layout::LineInMiddle});
        case Role::Story: {
            const TextStyle style =
                fitted(m_surface, label.text, label.box.size(), {16, false, m_style.text, Layout::WrappedInMiddle});
            const double spare = label.box.size().y - m_surface.measureText(label.text, label.box.size().x, style).y;
            return m_surface.drawText(label.text,
                                      {label.box.low + Vec2{0, std::max(0.0, spare / 2) + 8 * (1 - entrance(4))},
                                       label.box.high + Vec2{0, 8}},
                                      style);
        }
        case Role::Body:
            return write(label.text, label.box, {13, false, m_style.text, Layout::WrappedInMiddle}, 6);
        case Role::Note:
            return write(label.text, label.box, {10, false, m_style.faint, Layout::WrappedInMiddle}, 6);
        case Role::Left:
        case Role::Right:
            return m_surface.drawText(
                label.text, label.box,
                {11, false, m_style.text, label.role == Role::Left ? Layout::LineFromLeft : Layout::LineFromRight});
        }
    }

    TextSurface& m_surface;
    const PageLook& m_look;
    const PanelStyle& m_style;
};

} // namespace

void paintPage(TextSurface& surface, const Page& page, const PageLook& look) {
    PagePainter(surface, look).paint(page);
}

} // namespace kekkai
