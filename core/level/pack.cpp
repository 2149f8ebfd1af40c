#include "pack.h"

namespace kekkai {

const FieldTable<Pack>& packFields() {
    static const FieldTable<Pack> fields =
        FieldTable<Pack>{fieldOf<Pack, &Pack::name>("name", Tr::later("Name")).stored(Stored::Always),
                         fieldOf<Pack, &Pack::author>("author", Tr::later("Author")),
                         fieldOf<Pack, &Pack::loop>("loop", Tr::later("Loop"))}
            .withDefaults({});
    return fields;
}

Pack Pack::of(Level level) {
    Pack pack;
    pack.name = level.header.name;
    pack.loop = describe(level.header.mode).loopsAlone;
    pack.levels.push_back({{}, std::make_shared<const Level>(std::move(level))});
    return pack;
}

Stages stagesOf(std::shared_ptr<const Pack> pack) {
    Stages stages{static_cast<int>(pack->levels.size()), pack->loop, {}};
    stages.sceneOf = [pack = std::move(pack)](int level) { return sceneOf(*pack->levels[level].level); };
    return stages;
}

} // namespace kekkai
