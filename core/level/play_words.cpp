#include "play_words.h"

#include "value.h"

namespace kekkai {

ModeWords wordsFor(Mode mode) {
    switch (mode) {
    case Mode::Enclose:
        return {Tr::later("Enclose"),
                Tr::later("Arrows or WASD: steer · G: give up a life · P: pause · Click the canvas: edit while playing "
                          "· Esc: stop"),
                Tr::later("Green: can be claimed · Red: dead end")};
    case Mode::Field:
        break;
    }
    return {Tr::later("Field"),
            Tr::later("Arrows or WASD: move · Space: action · G: give up a life · P: pause · Click the canvas: edit "
                      "while playing · Esc: stop"),
            Tr::later("Green: open with these flags · Blue: opens later · Red: no way on to the goal")};
}

std::vector<Choice> choicesOf(Mode /*like*/) {
    std::vector<Choice> choices(modes.size());
    for (const Mode mode : modes)
        choices[static_cast<int>(mode)] = {describe(mode).key, wordsFor(mode).name};
    return choices;
}

std::vector<Choice> choicesOf(MoveMode /*like*/) {
    return {{"shuttle", Tr::later("There and back")},
            {"loop", Tr::later("Round and round")},
            {"hold", Tr::later("There while on")}};
}

QString textOf(ReplayMismatch mismatch) {
    return QString::fromStdString(lineFor(mismatch).in(shownLanguage()));
}

} // namespace kekkai
