#include "remark.h"

namespace kekkai {

namespace {

Phrase kindOf(const Parts& parts) {
    const Traits traits = parts.traits;
    if (traits.pickup)
        return traits.key ? Tr::later("key") : Tr::later("gem");
    if (traits.goal || traits.portal)
        return traits.goal ? Tr::later("goal") : Tr::later("portal");
    if (traits.lever || traits.talks)
        return traits.lever ? Tr::later("lever") : Tr::later("person");
    if (traits.zone)
        return parts.look == Look::Plate ? Tr::later("plate") : Tr::later("zone");
    if (traits.oneWay || traits.checkpoint)
        return traits.oneWay ? Tr::later("ledge") : Tr::later("checkpoint");
    return traits.solid ? Tr::later("door") : Tr::later("hazard");
}

} // namespace

Subject Subject::of(const Scene& scene, int actor) {
    const Parts& parts = scene.parts[actor];
    Subject subject{actor, kindOf(parts), parts.restBounds().centre()};
    const Wiring::Terms reads = parts.isConditional() ? parts.conditions() : parts.wires().movesWhen;
    if (const auto* output = parts.wires().output();
        output && (parts.traits.key || parts.traits.lever || parts.traits.zone))
        subject.flag = QString::fromStdString(output->flag);
    else if (parts.traits.solid && !parts.traits.talks && !reads.empty())
        subject.flag = QString::fromStdString(reads.front().flag);
    return subject;
}

QString Subject::text() const {
    constexpr int longest = 40;
    if (!name.isEmpty())
        return Tr::tr("the %1 \"%2\"").arg(kind.text(), name.left(longest));
    if (!flag.isEmpty())
        return Tr::tr("the %2 %1").arg(kind.text(), flag.left(longest));
    return Tr::tr("the %1 at (%2, %3)")
        .arg(kind.text(), QString::number(std::llround(at.x)), QString::number(std::llround(at.y)));
}

QString Remark::text() const {
    QStringList words = deed ? QStringList{deed->text()} : QStringList();
    for (const Subject& subject : subjects)
        words << subject.text();
    QString text = phrase.text();
    if (!words.empty())
        text = words.size() == 1 ? text.arg(words[0]) : text.arg(words[0], words[1]);
    return text.left(1).toUpper() + text.mid(1);
}

QString textOf(const Remarks& remarks, QString text) {
    for (const Remark& remark : remarks)
        text +=
            (text.isEmpty() || shownLanguage() == Language::Japanese ? QString() : QStringLiteral(" ")) + remark.text();
    return text;
}

void giveNames(Remarks& remarks, std::span<const Actor> actors) {
    for (Remark& remark : remarks)
        for (Subject& subject : remark.subjects)
            subject.name = actors[subject.actor].notes().name.simplified();
}

} // namespace kekkai
