#include "screens.h"

namespace kekkai {

namespace {

struct Alphabet {
    const char* name;
    std::string_view letters;
};

constexpr std::array<Alphabet, 4> alphabets{
    {{"ABC", "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:/-_!?&=@#"},
     {"abc", "abcdefghijklmnopqrstuvwxyz0123456789.,:/-_!?&=@#"},
     {"かな", "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよわんらりるれろをっゃゅょがぎ"
              "ぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽぁぃぅぇー"},
     {"カナ", "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨワンラリルレロヲッャュョガギ"
              "グゲゴザジズゼゾダヂヅデドバビブベボパピプペポァィゥェー"}}};

std::vector<std::string_view> charactersOf(std::string_view text) {
    std::vector<std::string_view> characters;
    for (size_t from = 0, end = 1; from < text.size(); ++end)
        if (end == text.size() || (static_cast<unsigned char>(text[end]) & 0xc0) != 0x80) {
            characters.push_back(text.substr(from, end - from));
            from = end;
        }
    return characters;
}

struct Draft {
    std::string text;
    size_t alphabet = 0;
};

std::string trimmed(const std::string& text) {
    const size_t first = text.find_first_not_of(' ');
    return first == std::string::npos ? std::string() : text.substr(first, text.find_last_not_of(' ') + 1 - first);
}

} // namespace

Menu typingScreen(Frontend& game, const TextOption& option, std::function<void()> then) {
    const auto draft = std::make_shared<Draft>(
        Draft{game.options().*option.member,
              game.options().language == Language::Japanese && option.member == &Options::name ? 2U : 0U});
    return {[&game, option, then = std::move(then), draft](int /*focus*/) {
        constexpr int columns = 10;
        const Box panel = Box::around(game.size() / 2, Vec2{380, 372} / 2);
        const auto cell = [&](int column, int row, int span = 1) {
            const Vec2 corner = panel.low + Vec2{15 + 35.0 * column, 92 + 29.0 * row};
            return Box{corner, corner + Vec2{35.0 * span, 29}}.grown(-1.5);
        };
        const auto typing = [&](std::string_view letter) {
            return [draft, letter, longest = option.longest] {
                if (std::ssize(charactersOf(draft->text)) < longest)
                    draft->text += letter;
            };
        };
        const auto finish = [&game, option, then, draft] {
            game.changeOptions([&](Options& options) { options.*option.member = trimmed(draft->text); });
            then();
        };
        const auto erase = [draft] {
            if (!draft->text.empty())
                draft->text.resize(draft->text.size() - charactersOf(draft->text).back().size());
        };
        Page page{
            .panels = {panel},
            .labels = {{MenuLabel::Role::Heading,
                        game.say(option.label),
                        {panel.low + Vec2{10, 10}, {panel.high.x - 10, panel.low.y + 46}}}},
            .items = {button(game.say(lines::done), finish, cell(8, 8, 2)),
                      button(game.say(lines::cancel), then, cell(6, 8, 2)),
                      button(game.say(lines::erase), erase, cell(4, 8, 2)),
                      button(game.say(lines::space), typing(" "), cell(2, 8, 2)),
                      button(
                          alphabets[(draft->alphabet + 1) % alphabets.size()].name,
                          [draft] { draft->alphabet = (draft->alphabet + 1) % alphabets.size(); }, cell(0, 8, 2))},
            .back = then,
            .field = TypingField{{panel.low + Vec2{18, 52}, {panel.high.x - 18, panel.low.y + 82}},
                                 draft->text,
                                 option.longest,
                                 [draft](std::string text) { draft->text = std::move(text); },
                                 finish}};
        for (int place = 0; const std::string_view letter : charactersOf(alphabets[draft->alphabet].letters)) {
            page.items.push_back(button(std::string(letter), typing(letter), cell(place % columns, place / columns)));
            ++place;
        }
        return page;
    }};
}

} // namespace kekkai
