#include "screens.h"

namespace kekkai {

namespace {

/// The action may still be being pressed from play.
constexpr int guardTicks = 12;

Page pageOf(const Frontend& game, const std::string& heading, const std::string& text, std::vector<MenuItem> buttons) {
    const Vec2 size = game.size();
    const Box panel = Box::around(size / 2, Vec2{std::min(500.0, size.x - 24), 260} / 2);
    const double top = panel.low.y + (heading.empty() ? 18 : 50);
    Page page{.panels = {panel},
              .labels = {{MenuLabel::Role::Heading,
                          heading,
                          {panel.low + Vec2{16, 12}, {panel.high.x - 16, panel.low.y + 48}}},
                         {MenuLabel::Role::Story, text, {{panel.low.x + 26, top}, panel.high - Vec2{26, 50}}}},
              .items = std::move(buttons)};
    for (double right = panel.high.x - 16; MenuItem& item : page.items) {
        item.box = {{right - 100, panel.high.y - 40}, {right, panel.high.y - 15}};
        right -= 108;
    }
    page.tap = page.items.front().choose;
    page.back = page.items.back().choose;
    return page;
}

/// Parts a text into what fits a page each. No font is at hand, so widths are guessed on the wide side, in ems.
std::vector<std::string> leavesOf(const std::string& text, Vec2 size) {
    constexpr int mostLines = 9;
    const double lineWidth = (std::clamp(size.x - 24, 200.0, 500.0) - 52) / 14;
    std::vector<std::string> leaves;
    size_t leafStart = 0;
    size_t lineStart = 0;
    size_t lastBreak = 0;
    double width = 0;
    int lines = 1;
    for (size_t at = 0; at < text.size(); ++at) {
        const auto byte = static_cast<unsigned char>(text[at]);
        if ((byte & 0xc0) == 0x80)
            continue;
        lastBreak = byte >= 0xe3 || (at > 0 && text[at - 1] == ' ') ? at : lastBreak;
        width += byte >= 0xe0 ? 1 : 0.6;
        if (byte != '\n' && width <= lineWidth)
            continue;
        lineStart = byte == '\n' ? at + 1 : (lastBreak > lineStart ? lastBreak : at);
        at = lineStart - 1;
        width = 0;
        if (lines++ % mostLines == 0) {
            leaves.push_back(text.substr(leafStart, lineStart - leafStart));
            leafStart = lineStart;
        }
    }
    leaves.push_back(text.substr(leafStart));
    for (std::string& leaf : leaves)
        leaf.erase(leaf.find_last_not_of(" \n") + 1);
    std::erase(leaves, "");
    return leaves;
}

struct Telling {
    Words heading;
    std::function<void()> then;
    Menu::Behind behind = Menu::Behind::Backdrop;
    std::vector<std::string> pages = {};
};

void showPage(Frontend& game, const std::shared_ptr<const Telling>& telling, size_t number) {
    if (number == telling->pages.size())
        return telling->then();
    const auto makePage = [&game, telling, number](int /*focus*/) {
        const bool isLast = number + 1 == telling->pages.size();
        const bool leadsToPlay = isLast && telling->behind == Menu::Behind::Stage;
        std::vector<MenuItem> buttons{button(game.say(leadsToPlay ? lines::start : lines::next),
                                             [&game, telling, number] { showPage(game, telling, number + 1); })};
        if (!isLast)
            buttons.push_back(button(game.say(lines::skip), telling->then));
        return pageOf(game, game.say(telling->heading), telling->pages[number], std::move(buttons));
    };
    game.show({makePage, telling->behind, guardTicks});
}

} // namespace

void tell(Frontend& game, Words heading, const Story& story, const std::vector<std::string>& flags,
          std::function<void()> then) {
    const auto holds = [&](const auto& term) { return std::ranges::contains(flags, term.flag) == term.on; };
    Telling telling{std::move(heading), std::move(then)};
    for (const Wiring::Message& page : story)
        if (std::ranges::all_of(page.when, holds))
            for (std::string& leaf : leavesOf(game.say(page.words), game.size()))
                telling.pages.push_back(std::move(leaf));
    showPage(game, std::make_shared<const Telling>(std::move(telling)), 0);
}

void showCredits(Frontend& game, const std::vector<std::string>& flags, std::function<void()> then) {
    tell(game, {lines::credits.en, lines::credits.ja}, game.game().credits, flags, std::move(then));
}

void introduce(Frontend& game, const Words& intro) {
    Telling telling{game.session()->card().name, [&game] { game.resume(); }, Menu::Behind::Stage,
                    leavesOf(game.say(intro), game.size())};
    showPage(game, std::make_shared<const Telling>(std::move(telling)), 0);
}

} // namespace kekkai
