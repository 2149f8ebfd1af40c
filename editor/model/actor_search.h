#pragma once

#include "level_document.h"

namespace kekkai {

/// Finds actors by type, name, id, layer, flag, words and property.
class ActorSearch {
public:
    /// `namesOf` gives what a type's label is called, in as many languages as are to be searched.
    ActorSearch(const LevelDocument& document, const QString& typed,
                const std::function<QString(Phrase)>& namesOf = &Phrase::text);

    bool isEmpty() const { return m_word.isEmpty(); }
    bool finds(int place) const;

private:
    const LevelDocument& m_document;
    QString m_word;
    std::function<QString(Phrase)> m_namesOf;
    std::vector<bool> m_typeMatches;
    std::optional<ActorId> m_id;
};

/// As a list shows it: its name or its kind, and its id.
QString titleOf(const Actor& actor);

} // namespace kekkai
