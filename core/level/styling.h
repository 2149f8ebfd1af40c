#pragma once

#include "actors/common.h"

namespace kekkai {

/// How an actor is drawn, as its fields have it.
struct Styling {
    Tint fill = {};
    FileRef texture = {};
    double textureScale = 1;
    double lineWidth = 1;
    double opacity = 1;
    bool invisible = false;
    Person person = Person::Usual;
    FileRef sprite = {};
    int frames = 1;
    int facings = 1;
    double spriteScale = 1;
    Scaling scaling = Scaling::Auto;

    static Fields fields(Dress dress);
    Style style() const;
    friend bool operator==(const Styling&, const Styling&) = default;
};

/// Gives `to` each field of the style that both types have.
void copyStyle(const Actor& from, Actor& to);

/// Of `patternNames` or `tuneNames`, in their order. A picture has none.
std::vector<Choice> builtInChoices(Medium medium);
/// A file's name has a dot in it.
inline bool namesAFile(const FileRef& reference, Medium medium) {
    return !reference.path.isEmpty() && (medium == Medium::Picture || reference.path.contains(u'.'));
}

} // namespace kekkai
