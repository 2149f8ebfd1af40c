#include "layers.h"

namespace kekkai {

namespace {

QStringList namesOf(const Document& document) {
    const QStringList& names = document.level().header.layers;
    return names.empty() ? QStringList{QString()} : names;
}

bool relayer(Document& document, Phrase label, const QStringList& names, const std::function<int(int)>& newLayerOf) {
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

void addLayer(Document& document) {
    QStringList names = namesOf(document);
    const auto numbered = [](qsizetype number) { return Tr::tr("Layer %1").arg(number); };
    qsizetype number = names.size() + 1;
    while (names.contains(numbered(number)))
        ++number;
    const int place = document.view.activeLayer + 1;
    names.insert(place, numbered(number));
    if (relayer(document, Tr::later("Add Layer"), names, [&](int layer) { return layer < place ? layer : layer + 1; }))
        document.view.activeLayer = place;
}

void removeLayer(Document& document, int layer) {
    QStringList names = namesOf(document);
    if (names.size() < 2)
        return;
    names.removeAt(layer);
    relayer(document, Tr::later("Remove Layer"), names,
            [&](int old) { return old < layer ? old : std::max(0, old - 1); });
}

void renameLayer(Document& document, int layer, const QString& name) {
    QStringList names = namesOf(document);
    const QString old = std::exchange(names[layer], name);
    if (!relayer(document, Tr::later("Rename Layer"), names, std::identity()))
        return;
    for (QSet<QString>* state : {&document.view.hiddenLayers, &document.view.lockedLayers})
        state->contains(old) ? void(state->insert(name)) : void(state->remove(name));
}

void swapLayers(Document& document, int first, int second) {
    QStringList names = namesOf(document);
    if (std::min(first, second) < 0 || std::max(first, second) >= names.size())
        return;
    names.swapItemsAt(first, second);
    document.view.activeLayer = second;
    relayer(document, Tr::later("Reorder Layers"), names,
            [&](int old) { return old == first || old == second ? first + second - old : old; });
}

void moveSelectionToLayer(Document& document, int layer) {
    document.edit(Tr::later("Move to Layer"), document.selection(), [&](Actor& actor, int) { actor.layer = layer; });
    document.select(document.selection());
}

} // namespace kekkai
