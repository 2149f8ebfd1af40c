#include "layers.h"

#include "sorting.h"

namespace kekkai {

namespace {

bool relayer(LevelDocument& document, Phrase label, const QStringList& names,
             const std::function<int(int)>& newLayerOf) {
    Change change{{}, document.level().header};
    change.header->layers = names == QStringList{QString()} ? QStringList() : names;
    for (int place = 0; place < std::ssize(document.level().actors); ++place) {
        const Actor& actor = document.level().actors[place];
        if (newLayerOf(actor.layer) == actor.layer)
            continue;
        change.replace(place, actor);
        change.edits.back().actor.layer = newLayerOf(actor.layer);
    }
    return document.commit(label, std::move(change));
}

} // namespace

void addLayer(LevelDocument& document) {
    QStringList names = layerNames(document.level().header);
    const auto numbered = [](qsizetype number) { return Tr::tr("Layer %1").arg(number); };
    qsizetype number = names.size() + 1;
    while (names.contains(numbered(number)))
        ++number;
    const int place = document.view.layers.current + 1;
    names.insert(place, numbered(number));
    if (relayer(document, Tr::later("Add Layer"), names, [&](int layer) { return layer < place ? layer : layer + 1; }))
        document.view.layers.current = place;
}

void removeLayer(LevelDocument& document, int layer) {
    QStringList names = layerNames(document.level().header);
    if (names.size() < 2)
        return;
    names.removeAt(layer);
    relayer(document, Tr::later("Remove Layer"), names,
            [&](int old) { return old < layer ? old : std::max(0, old - 1); });
    // Its actors may now be on a hidden layer.
    document.select(document.selection());
}

void renameLayer(LevelDocument& document, int layer, const QString& name) {
    QStringList names = layerNames(document.level().header);
    names[layer] = name;
    relayer(document, Tr::later("Rename Layer"), names, std::identity());
}

void swapLayers(LevelDocument& document, int first, int second) {
    QStringList names = layerNames(document.level().header);
    if (std::min(first, second) < 0 || std::max(first, second) >= names.size())
        return;
    names.swapItemsAt(first, second);

    relayer(document, Tr::later("Reorder Layers"), names,
            [&](int old) { return old == first || old == second ? first + second - old : old; });
}

void moveSelectionToLayer(LevelDocument& document, int layer) {
    // A group is on one layer, so a member takes the whole of it along.
    Selection outermost;
    for (const int place : document.selection())
        outermost.push_back(document.groups().outermost(place));
    std::ranges::sort(outermost);
    dropRepeats(outermost);
    document.edit(Tr::later("Move to Layer"), document.groups().withMembers(outermost),
                  [&](Actor& actor, int) { actor.layer = layer; });
    document.select(document.selection());
}

void selectLayer(LevelDocument& document, int layer) {
    Selection places;
    for (int place = 0; place < std::ssize(document.level().actors); ++place)
        if (document.level().actors[place].layer == layer)
            places.push_back(document.groups().outermost(place));
    document.select(std::move(places));
}

} // namespace kekkai
