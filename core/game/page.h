#pragma once

#include "shapes.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace kekkai {

// A menu as it is at one moment. Its units are such that the view is at least 400 on its shorter side.

struct MenuItem {
    enum class Kind { Button, Option, Slider, Card, Row };

    Kind kind = Kind::Button;
    std::string label;
    Box box;
    std::function<void()> choose = {}; ///< With neither this nor `adjust`, it is only shown.
    std::function<void(int step)> adjust = {};
    std::string value = {};
    std::function<void(double share)> slide = {}; ///< These two are a slider's, from 0 to 1.
    double share = 0;
    int level = -1; ///< A card's, unless it is locked.

    bool isEnabled() const { return choose || adjust; }
    /// Where an option's value, or a slider's track, lies.
    Box valueBox() const { return {{box.centre().x - 6, box.low.y}, {box.high.x - 6, box.high.y}}; }
    Box track() const { return {{box.centre().x + 8, box.low.y}, {box.high.x - 52, box.high.y}}; }
};

struct MenuLabel {
    enum class Role { Title, Byline, Heading, Story, Body, Note, Left, Right };

    Role role = Role::Body;
    std::string text;
    Box box;
};

/// A line that the host lends a text field for.
struct TypingField {
    Box box;
    std::string text;
    int longest = 0; ///< In characters.
    std::function<void(std::string)> edit;
    std::function<void()> finish;
};

struct Page {
    std::vector<Box> panels = {};
    std::vector<MenuLabel> labels = {};
    std::vector<MenuItem> items = {};
    int firstFocus = 0;
    std::function<void()> back = {};
    std::function<void(int step)> turn = {}; ///< For one with more than fits: to its next or its last leaf.
    std::function<void()> tap = {};          ///< For a press on no item.
    std::optional<TypingField> field = {};

    /// The nearest enabled item that way. Going up or down, it comes round at the end.
    std::optional<int> neighbourOf(int item, Vec2 way) const;
    std::optional<int> itemAt(Vec2 point) const;
    /// Puts a heading, lines of text and items in a panel of this width, in the middle of a view of that size.
    void addDialog(Vec2 size, double width, std::string heading, const std::string& text, std::vector<MenuItem> column);
};

constexpr double rowHeight = 27;

inline MenuItem button(std::string label, std::function<void()> choose, Box box = {}) {
    return {MenuItem::Kind::Button, std::move(label), box, std::move(choose)};
}

} // namespace kekkai
