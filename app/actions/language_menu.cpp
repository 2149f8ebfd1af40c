#include "action.h"
#include "language.h"

namespace kekkai {

Action languageMenu() {
    const auto row = [](const char* id, Language language) {
        return Action{.id = id,
                      .label = ownName(language),
                      .checked = [=] { return shownLanguage() == language; },
                      .run = [=] { chooseLanguage(language); }};
    };
    return {.id = "language",
            .label = Tr::later("&Language / 言語"),
            .rows = {row("language.en", Language::English), row("language.ja", Language::Japanese)}};
}

} // namespace kekkai
