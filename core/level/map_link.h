#pragma once

#include "parts.h"

#include <QList>
#include <QMap>
#include <QString>

namespace kekkai {

/// What a layer or a class of a Tiled map is made into. MarkedWalls takes only the tiles that say they are solid.
enum class Becomes { Walls, MarkedWalls, Scenery, Zones, Player, Actors, Nothing };

/// Where the designer has overruled the import's guesses.
struct ImportChoices {
    QMap<QString, Becomes> layers;
    QMap<QString, Becomes> classes;
    std::optional<double> scale;
    bool plain = false; ///< Nothing is guessed: only objects are read, and every shape stops the player.

    friend bool operator==(const ImportChoices&, const ImportChoices&) = default;
};

/// The Tiled map that a level was made from, with enough to tell later what each side has changed.
struct MapLink {
    struct Made {
        ActorId id = 0;
        QString source;                      ///< Names what in the map it came from.
        std::uint32_t shape = 0;             ///< A digest of its place and its shape, as imported,
        QMap<QString, std::uint32_t> fields; ///< and of each other field and property that it had.
        friend bool operator==(const Made&, const Made&) = default;
    };

    QString path; ///< From the level's folder.
    ImportChoices choices;
    Vec2 shift; ///< From the map's coordinates to the level's.
    Vec2 size;  ///< These two are as the import set them.
    std::optional<Color> background;
    QList<Made> made;

    /// An actor that is added must have a higher one, or it might be taken for one of the map's.
    ActorId highestId() const;
    friend bool operator==(const MapLink&, const MapLink&) = default;
};

} // namespace kekkai
