#pragma once

#include "level.h"

#include <QSet>

namespace kekkai {

/// The names of a level's layers, back to front. A level that lists none has one, unnamed.
QStringList layerNames(const Header& header);
/// A layer's name as it is shown.
QString layerTitle(const QString& name);

/// For each layer of `before`, its place in `after`: by its name, or by its place if it was renamed. -1 if it is gone.
std::vector<int> layerPlaces(const Header& before, const Header& after);

/// What the designer has set for a level's layers. It is not in the level's file, and undo passes it by.
struct LayerStates {
    QSet<QString> hidden;
    QSet<QString> locked;
    int current = 0; ///< Where new actors go.

    /// Keeps each state with its layer. The names of layers that are gone stay, for an undo to find.
    void follow(const Header& before, const Header& after);
    /// Clears whatever such names would pass on to the layers that `after` adds.
    void clearAdded(const Header& before, const Header& after);
    friend bool operator==(const LayerStates&, const LayerStates&) = default;
};

} // namespace kekkai
