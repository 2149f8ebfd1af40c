#pragma once

#include "import_words.h"
#include "map_link.h"
#include "text.h"
#include "value.h"

#include <QHash>

namespace kekkai {

/// What one layer or object becomes, and why.
struct Verdict {
    Becomes becomes = Becomes::Nothing;
    Phrase why = {};
    bool drawn = false; ///< Whether its tiles, its picture or its words are.
};

/// A line of the list that the designer is shown: a layer, or those of its objects that have one class or name.
struct ImportRow {
    bool isLayer = true;
    QString name; ///< As ImportChoices has it.
    TiledLayer::Kind kind = TiledLayer::Kind::Objects;
    std::int64_t count = 0;
    std::optional<Verdict> verdict; ///< None for a layer whose objects all have rows of their own.
    std::vector<Becomes> options;

    QString content() const;
};

/// Guesses what each part of a map is for, where the designer has not said.
class ImportPlan {
public:
    /// With `guesses` off, objects are read by their classes and shapes alone, and the rest is only drawn.
    ImportPlan(const TiledMap& map, const ImportChoices& choices, bool guesses);

    /// No two layers have the same.
    const QString& nameOf(const TiledLayer& layer) const { return factsOf(layer).name; }
    /// Of a tile or image layer.
    const Verdict& of(const TiledLayer& layer) const { return factsOf(layer).verdict; }
    Verdict of(const TiledLayer& layer, const TiledObject& object) const;
    bool isOverhead(const TiledLayer& layer) const { return factsOf(layer).overhead; }
    std::vector<ImportRow> rows() const;

private:
    struct Facts {
        QString name;
        Meaning meaning;
        std::optional<bool> solid;
        std::optional<Becomes> choice;
        std::int64_t tiles = 0;
        std::int64_t markedTiles = 0;
        bool namesItsWalls = false; ///< Some of its objects are called walls, so those called otherwise are none.
        bool overhead = false;
        Verdict verdict = {};
    };

    const Facts& factsOf(const TiledLayer& layer) const { return m_facts[&layer - m_map.layers.data()]; }
    const Meaning& meaning(const QString& name) const;
    void survey(const TiledLayer& layer, Facts& facts) const;
    int startRankOf(const Facts& facts, const TiledObject& object) const;
    void findStart();
    Verdict guessFor(const TiledLayer& layer) const;
    std::optional<Verdict> plainlyFor(const Facts& facts, const TiledObject& object) const;
    Verdict guessFor(const Facts& facts, const TiledObject& object, bool visible) const;
    bool isTraced(const TiledLayer& layer) const;
    void addRowsOf(const TiledLayer& layer, std::vector<ImportRow>& rows) const;

    const TiledMap& m_map;
    const ImportChoices& m_choices;
    bool m_guesses;
    std::vector<Facts> m_facts;
    mutable QHash<QString, Meaning> m_meanings;
    const TiledObject* m_start = nullptr;
};

} // namespace kekkai
