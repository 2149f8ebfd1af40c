#pragma once

#include "actor.h"
#include "scene.h"
#include "text.h"

namespace kekkai {

/// An actor, as a sentence names it: "the red key", or "the gem at (96, 48)".
struct Subject {
    static Subject of(const Scene& scene, int actor);

    int actor = 0;
    Phrase kind;
    Vec2 at;
    QString flag = {};
    QString name = {}; ///< The designer's, which a scene does not have.

    QString text() const;
};

/// A sentence. Its %1 is the deed, if it has one, and its subjects come next.
struct Remark {
    Phrase phrase;
    std::vector<Subject> subjects = {};
    std::optional<Phrase> deed = {};

    QString text() const;
};

using Remarks = std::vector<Remark>;

/// After any text that they follow.
QString textOf(const Remarks& remarks, QString text = {});
void giveNames(Remarks& remarks, std::span<const Actor> actors);

} // namespace kekkai
