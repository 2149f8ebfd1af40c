#include "layer_states.h"

#include <QHash>

namespace kekkai {

QStringList layerNames(const Header& header) {
    return header.layers.empty() ? QStringList{QString()} : header.layers;
}

QString layerTitle(const QString& name) {
    return name.isEmpty() ? Tr::tr("Main") : name;
}

std::vector<int> layerPlaces(const Header& before, const Header& after) {
    const QStringList oldNames = layerNames(before);
    const QStringList newNames = layerNames(after);
    const QSet<QString> known(oldNames.begin(), oldNames.end());
    QHash<QString, int> newPlaces;
    for (int place = 0; place < newNames.size(); ++place)
        newPlaces.insert(newNames[place], place);
    std::vector<int> places;
    for (int place = 0; place < oldNames.size(); ++place) {
        const bool renamed = oldNames.size() == newNames.size() && !known.contains(newNames[place]);
        places.push_back(newPlaces.value(oldNames[place], renamed ? place : -1));
    }
    return places;
}

void LayerStates::follow(const Header& before, const Header& after) {
    const std::vector<int> places = layerPlaces(before, after);
    for (int place = 0; place < std::ssize(places); ++place) {
        const QString name = after.layers.value(places[place]);
        for (QSet<QString>* names : {&hidden, &locked})
            if (places[place] >= 0)
                names->contains(before.layers.value(place)) ? void(names->insert(name)) : void(names->remove(name));
    }
    // Where the current layer is gone, the nearest behind it takes over.
    while (current > 0 && places[current] < 0)
        --current;
    current = std::max(0, places[current]);
}

void LayerStates::clearAdded(const Header& before, const Header& after) {
    const std::vector<int> places = layerPlaces(after, before);
    for (int place = 0; place < std::ssize(places); ++place)
        for (QSet<QString>* names : {&hidden, &locked})
            if (places[place] < 0)
                names->remove(after.layers.value(place));
}

} // namespace kekkai
