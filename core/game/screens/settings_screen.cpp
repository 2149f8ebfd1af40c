#include "screens.h"

namespace kekkai {

namespace {

MenuItem optionItem(Frontend& game, Line label, Line value, const std::function<void(Options&, int step)>& change) {
    return {
        .kind = MenuItem::Kind::Option,
        .label = game.say(label),
        .adjust = [&game, change](int step) { game.changeOptions([&](Options& options) { change(options, step); }); },
        .value = game.say(value)};
}

MenuItem textItem(Frontend& game, const TextOption& option, Line whenEmpty) {
    const std::string& text = game.options().*option.member;
    return {.kind = MenuItem::Kind::Option,
            .label = game.say(option.label),
            .choose = [&game,
                       option] { game.show(typingScreen(game, option, [&game] { game.show(settingsScreen(game)); })); },
            .value = text.empty() ? game.say(whenEmpty) : text};
}

} // namespace

MenuItem volumeItem(Frontend& game) {
    constexpr int notch = 5;
    const int volume = game.options().volume;
    const auto set = [&game](int wanted) {
        game.changeOptions([&](Options& options) {
            options.volume = std::clamp(wanted, 0, 100);
            options.muted = false;
        });
    };
    return {.kind = MenuItem::Kind::Slider,
            .label = game.say(lines::volume),
            .adjust = [=](int step) { set(volume + notch * step); },
            .value = game.options().muted ? game.say(lines::off) : std::to_string(volume) + '%',
            .slide = [=](double share) { set(notch * static_cast<int>(std::lround(share * 100 / notch))); },
            .share = volume / 100.0};
}

MenuItem languageItem(Frontend& game) {
    return optionItem(game, lines::language, lines::ownName, [](Options& options, int /*step*/) {
        options.language = options.language == Language::English ? Language::Japanese : Language::English;
    });
}

MenuItem fullScreenItem(Frontend& game) {
    return optionItem(game, lines::fullScreen, game.options().fullScreen ? lines::on : lines::off,
                      [](Options& options, int /*step*/) { options.fullScreen = !options.fullScreen; });
}

Menu settingsScreen(Frontend& game) {
    return {[&game](int /*focus*/) {
        const Options& now = game.options();
        Page page{.back = [&game] { game.show(titleScreen(game)); }};
        std::vector<MenuItem> column{
            volumeItem(game),
            optionItem(game, lines::sound, now.muted ? lines::off : lines::on,
                       [](Options& options, int /*step*/) { options.muted = !options.muted; }),
            languageItem(game),
            fullScreenItem(game),
            optionItem(game, lines::screenButtons,
                       std::array{lines::automatic, lines::on, lines::off}[static_cast<int>(now.buttons)],
                       [](Options& options, int step) {
                           options.buttons =
                               static_cast<Options::Buttons>((static_cast<int>(options.buttons) + step + 3) % 3);
                       }),
            textItem(game, nameOption, lines::anonymous)};
        const bool posts = !game.host().isPage();
        if (posts)
            column.push_back(textItem(game, {lines::scoreServer, &Options::scoreUrl, 2000}, lines::none));
        column.push_back(button(game.say(lines::back), page.back));
        page.addDialog(game.size() - Vec2{0, posts ? 24.0 : 0}, 400, game.say(lines::settings), {}, std::move(column));
        if (!posts)
            return page;
        constexpr double noteHeight = 30;
        Box& back = page.items.back().box;
        page.labels.push_back({MenuLabel::Role::Note,
                               game.say(lines::scoreNote),
                               {back.low + Vec2{0, 1}, {back.high.x, back.low.y + noteHeight}}});
        back = back.moved({0, noteHeight});
        page.panels.back().high.y += noteHeight;
        return page;
    }};
}

} // namespace kekkai
