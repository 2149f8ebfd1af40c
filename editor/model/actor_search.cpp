#include "actor_search.h"

#include "flag_uses.h"

namespace kekkai {

namespace {

bool hasText(const Actor& actor, const Parts& parts, const QString& word) {
    const auto has = [&](const QString& text) { return text.contains(word, Qt::CaseInsensitive); };
    const auto hasWords = [&](const Words& words) {
        return has(QString::fromStdString(words.en)) || has(QString::fromStdString(words.ja));
    };
    const auto hasFlag = [&](const Terms& terms) {
        return std::ranges::any_of(terms, [&](const Term& term) { return has(term.flag); });
    };
    const JsonMembers& properties = actor.notes().properties.members;
    return has(actor.notes().name) ||
           (parts.style && (hasWords(parts.style->text) || has(QString::fromStdString(parts.style->picture)))) ||
           std::ranges::any_of(
               properties,
               [&](const JsonMember& member) { return has(member.key) || has(QString::fromUtf8(member.json)); }) ||
           (parts.wiring && (hasWords(parts.wiring->speaker) || hasWords(parts.wiring->caption) ||
                             hasFlag(inputsOf(actor) + outputsOf(actor)) ||
                             std::ranges::any_of(parts.wiring->messages,
                                                 [&](const Wiring::Message& page) { return hasWords(page.words); })));
}

} // namespace

ActorSearch::ActorSearch(const LevelDocument& document, const QString& typed,
                         const std::function<QString(Phrase)>& namesOf)
    : m_document(document), m_word(typed.normalized(QString::NormalizationForm_KC).trimmed()), m_namesOf(namesOf) {
    for (const ActorType& type : actorTypes())
        m_typeMatches.push_back((namesOf(type.label) + u'\n' + type.key).contains(m_word, Qt::CaseInsensitive));
    bool isId = false;
    const ActorId id = QString(m_word).remove(u'#').toLongLong(&isId);
    m_id = isId ? std::optional(id) : std::nullopt;
}

bool ActorSearch::finds(int place) const {
    const Actor& actor = m_document.level().actors[place];
    const Parts& parts = m_document.parts()[place];
    return m_typeMatches[actor.data.index()] || actor.id == m_id || hasText(actor, parts, m_word) ||
           (parts.wiring && m_namesOf(actor.label()).contains(m_word, Qt::CaseInsensitive)) ||
           m_document.layerName(actor.layer).contains(m_word, Qt::CaseInsensitive);
}

QString titleOf(const Actor& actor) {
    return QStringLiteral("%1  #%2").arg(
        actor.notes().name.isEmpty() ? actor.label().text() : actor.notes().name.left(200), QString::number(actor.id));
}

} // namespace kekkai
