#include "art.h"

#include "file_uses.h"

namespace kekkai {

Art artOf(const Level& level, const Pack* pack) {
    const Header& header = level.header;
    Art art{{header.theme, header.background.rgba, header.screen, shownLanguage()}, level.files};
    if (!pack || !pack->hero)
        return art;
    const Notes& hero = pack->hero->actors.front().notes();
    Style style = hero.style();
    if (!style.picture.empty()) {
        // No level can have a file of this name.
        style.picture = "/hero";
        art.files.insert(QStringLiteral("/hero"), pack->hero->files.value(hero.sprite.path, {Asset::failed({})}));
    }
    art.decor.hero = std::make_shared<const Style>(std::move(style));
    art.decor.heroTint = hero.color.rgba;
    return art;
}

Music musicOf(const Level& level) {
    const Header& header = level.header;
    const std::string name = header.music.path.toLower().toStdString();
    if (std::ranges::contains(tuneNames, name))
        return {name == "none" ? std::string() : name, {}};
    const AssetPtr sound = level.files.value(header.music.path).asset;
    return {header.theme == ThemeName::Neon ? describe(header.mode).key
                                            : choicesOf(header.theme)[static_cast<int>(header.theme)].key,
            sound && sound->isSound() ? sound : nullptr};
}

} // namespace kekkai
