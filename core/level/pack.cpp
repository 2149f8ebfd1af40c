#include "pack.h"

#include <QUuid>

namespace kekkai {

const FieldTable<Pack>& packFields() {
    static const FieldTable<Pack> fields =
        FieldTable<Pack>{
            fieldOf<Pack, &Pack::id>("id", Tr::later("Id")).listed(Listed::Never).since(2),
            fieldOf<Pack, &Pack::name>("name", Tr::later("Name")).stored(Stored::Always),
            fieldOf<Pack, &Pack::author>("author", Tr::later("Author")),
            fieldOf<Pack, &Pack::picture>("picture", Tr::later("Title picture")).since(2),
            fieldOf<Pack, &Pack::theme>("theme", Tr::later("Theme")).since(2),
            fieldOf<Pack, &Pack::music>("music", Tr::later("Music")).of(Medium::Music).since(2),
            fieldOf<Pack, &Pack::lives>("lives", Tr::later("Lives")).in(Unit::None, {0, 9999}).since(2),
            fieldOf<Pack, &Pack::hasUnlimitedLives>("unlimitedLives", Tr::later("Unlimited lives")).since(2),
            fieldOf<Pack, &Pack::loop>("loop", Tr::later("Loop")),
            fieldOf<Pack, &Pack::lasting>("lasting", Tr::later("Lasting flags")).namesOnly().since(2),
            fieldOf<Pack, &Pack::story>("story", Tr::later("Opening story")).since(2),
            fieldOf<Pack, &Pack::credits>("credits", Tr::later("Credits")).since(2),
            fieldOf<Pack, &Pack::intended>("intended", Tr::later("Intended")).listed(Listed::WhenSet).since(2)}
            .withDefaults({});
    return fields;
}

const FieldTable<Pack::Placing>& placingFields() {
    using Placing = Pack::Placing;
    static const FieldTable<Placing> fields =
        FieldTable<Placing>{fieldOf<Placing, &Placing::id>("id", Tr::later("Id")).listed(Listed::Never),
                            fieldOf<Placing, &Placing::secret>("secret", Tr::later("Secret")),
                            fieldOf<Placing, &Placing::difficulty>("difficulty", Tr::later("Difficulty"))
                                .in(Unit::None, {0, 9999})
                                .onlyIn(Mode::Enclose),
                            fieldOf<Placing, &Placing::next>("next", Tr::later("Leads to")).listed(Listed::Never)}
            .withDefaults({});
    return fields;
}

const FieldTable<Pack::Ending>& endingFields() {
    using Ending = Pack::Ending;
    static const FieldTable<Ending> fields =
        FieldTable<Ending>{fieldOf<Ending, &Ending::id>("id", Tr::later("Id")).listed(Listed::Never),
                           fieldOf<Ending, &Ending::name>("name", Tr::later("Name")),
                           fieldOf<Ending, &Ending::story>("story", Tr::later("Story"))}
            .withDefaults({});
    return fields;
}

Pack Pack::of(Level level) {
    Pack pack;
    pack.name = level.header.name;
    pack.theme = level.header.theme;
    pack.loop = describe(level.header.mode).loopsAlone;
    pack.levels.push_back({{}, std::make_shared<const Level>(std::move(level))});
    return pack;
}

Pack Pack::fresh() {
    Pack pack;
    pack.id = QUuid::createUuid().toString(QUuid::Id128);
    pack.theme = Level::fresh(Mode::Field).header.theme;
    return pack;
}

Level Pack::cover() const {
    ImageActor image;
    image.file = picture;
    Level level{{}, {Actor({}, image)}, files};
    level.header.theme = theme;
    level.header.music = music;
    return level;
}

void Pack::setCover(const Level& level) {
    picture = std::get<ImageActor>(level.actors.front().data).file;
    music = level.header.music;
    files = {level.files};
}

} // namespace kekkai
