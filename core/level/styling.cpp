#include "styling.h"

#include "actor.h"

namespace kekkai {

namespace {

template <auto member>
auto styleField(std::string_view key, Phrase label) {
    return field<member>(key, label).asStyle().since(2);
}

bool hasTexture(const Actor& actor) {
    return !actor.notes().texture.path.isEmpty();
}

bool hasSprite(const Actor& actor) {
    return !actor.notes().sprite.path.isEmpty();
}

bool hasPicture(const Actor& actor) {
    return namesAFile(actor.notes().texture, Medium::Texture) || hasSprite(actor) ||
           actor.type().dress == Dress::Picture;
}

template <size_t count>
std::vector<Choice> named(const std::array<const char*, count>& keys, const std::array<Phrase, count>& labels) {
    std::vector<Choice> choices(count);
    for (size_t i = 0; i < count; ++i)
        choices[i] = {keys[i], labels[i]};
    return choices;
}

} // namespace

Fields Styling::fields(Dress dress) {
    constexpr Range scales{0.01, 100, 0.25};
    Fields opacity = styleField<&Styling::opacity>("opacity", Tr::later("Opacity")).in(Unit::None, {0, 1, 0.05});
    const Fields scaling = styleField<&Styling::scaling>("scaling", Tr::later("Pixels")).mattersIf(hasPicture);
    const Fields width =
        styleField<&Styling::lineWidth>("lineWidth", Tr::later("Line width")).in(Unit::Times, {0, 20, 0.25});
    const Fields invisible = styleField<&Styling::invisible>("invisible", Tr::later("Unseen in play"));
    const Fields inside{styleField<&Styling::fill>("fill", Tr::later("Fill colour")),
                        styleField<&Styling::texture>("texture", Tr::later("Texture")).of(Medium::Texture),
                        styleField<&Styling::textureScale>("textureScale", Tr::later("Texture size"))
                            .in(Unit::Times, scales)
                            .mattersIf(hasTexture),
                        scaling};
    const Fields sprite{
        styleField<&Styling::sprite>("sprite", Tr::later("Sprite")),
        styleField<&Styling::frames>("frames", Tr::later("Frames across")).in(Unit::None, {1, 64}).mattersIf(hasSprite),
        styleField<&Styling::facings>("facings", Tr::later("Facings down"))
            .in(Unit::None, {1, 4, 3})
            .mattersIf(hasSprite),
        styleField<&Styling::spriteScale>("spriteScale", Tr::later("Sprite size"))
            .in(Unit::Times, {0.1, 8, 0.25})
            .mattersIf(hasSprite),
        scaling};
    switch (dress) {
    case Dress::Line:
        return {width, opacity, invisible};
    case Dress::Shape:
        return {inside, width, opacity, invisible};
    case Dress::Floor:
        return {inside, width, opacity};
    case Dress::Figure:
        return {sprite, opacity};
    case Dress::Person:
        return {styleField<&Styling::person>("person", Tr::later("Person")), sprite, opacity};
    case Dress::Picture:
        return {scaling, opacity, invisible};
    case Dress::Words:
        return opacity;
    case Dress::None:
        break;
    }
    return {};
}

Style Styling::style() const {
    return {fill.rgba, texture.path.toStdString(), textureScale, lineWidth, opacity,     invisible,
            scaling,   sprite.path.toStdString(),  frames,       facings,   spriteScale, person};
}

void copyStyle(const Actor& from, Actor& to) {
    for (const Field& field : to.type().fields)
        if (const Field* same = field.isStyle ? from.type().fields.find(field.key) : nullptr;
            same && same->get(from) != field.get(to))
            field.set(to, same->get(from));
}

std::vector<Choice> builtInChoices(Medium medium) {
    if (medium == Medium::Texture)
        return named(patternNames,
                     {Tr::later("Flagstones"), Tr::later("Planks"), Tr::later("Tatami"), Tr::later("Grass"),
                      Tr::later("Raked sand"), Tr::later("Water"), Tr::later("Roof tiles")});
    if (medium == Medium::Music)
        return named(tuneNames, {Tr::later("A Walk"), Tr::later("The Chase"), Tr::later("Lanterns"),
                                 Tr::later("Brush and Breath"), Tr::later("Morning Hedges"), Tr::later("Silence")});
    return {};
}

std::vector<Choice> choicesOf(ThemeName /*like*/) {
    return {{"neon", Tr::later("Neon")},
            {"shrine", Tr::later("Night shrine")},
            {"ink", Tr::later("Ink on paper")},
            {"garden", Tr::later("Garden")}};
}

std::vector<Choice> choicesOf(Aspect /*like*/) {
    return {{"4:3", Phrase::verbatim("4:3")}, {"16:9", Phrase::verbatim("16:9")}};
}

std::vector<Choice> choicesOf(Person /*like*/) {
    return {
        {"usual", Tr::later("Default")},     {"priest", Tr::later("Priest")},   {"maiden", Tr::later("Shrine maiden")},
        {"villager", Tr::later("Villager")}, {"elder", Tr::later("Elder")},     {"child", Tr::later("Child")},
        {"pedlar", Tr::later("Pedlar")},     {"samurai", Tr::later("Samurai")}, {"fox", Tr::later("Fox")}};
}

std::vector<Choice> choicesOf(Scaling /*like*/) {
    return {{"auto", Tr::later("By the picture")}, {"crisp", Tr::later("Crisp")}, {"smooth", Tr::later("Blended")}};
}

std::vector<Choice> choicesOf(Align /*like*/) {
    return {
        {"start", Tr::later("Left or top")}, {"middle", Tr::later("Middle")}, {"end", Tr::later("Right or bottom")}};
}

std::vector<Choice> choicesOf(TileOrder /*like*/) {
    return {{"right-down", {}}, {"right-up", {}}, {"left-down", {}}, {"left-up", {}}, {"depth", {}}};
}

} // namespace kekkai
