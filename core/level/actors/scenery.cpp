#include "scenery.h"

#include "actor.h"
#include "curves.h"

namespace kekkai {

namespace {

using Gesture = ToolDescription::Gesture;

constexpr Traits sceneryTraits{.turns = true, .scenery = true};

/// In ems. It is a guess that needs no font: a wide character is one, and any other two thirds.
Vec2 roomFor(const QString& text) {
    Vec2 room;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        double width = 0;
        for (const QChar letter : line)
            width += letter.unicode() >= 0x1100 ? 1 : 2.0 / 3;
        room = {std::max({room.x, width, 1.0}), room.y + 1.25};
    }
    return room;
}

bool isCropped(const Actor& actor) {
    return std::get<ImageActor>(actor.data).cropSize != Vec2{};
}

bool hasBox(const Actor& actor) {
    return std::get<TextActor>(actor.data).box != Vec2{};
}

Vec2 boxOf(const TextActor& words) {
    const Vec2 room = Box{{}, roomFor(words.text.en)}.merged(roomFor(words.text.ja)).high;
    return {words.box.x > 0 ? words.box.x : room.x, words.box.y > 0 ? words.box.y : room.y};
}

void addScenic(Style& style, const Scenic& scenic) {
    style.front = scenic.front;
    style.locked = scenic.locked;
}

} // namespace

Fields Scenic::fields() {
    return {field<&Scenic::front>("front", Tr::later("Over the player")),
            field<&Scenic::locked>("locked", Tr::later("Locked")).as(Role::Locked)};
}

Description FloorActor::describe() {
    return {.key = "floor",
            .label = Tr::later("Floor"),
            .tools = {{"Shift+E", Gesture::Fill, "fill", Tr::later("Fill")}, {"Shift+U", Gesture::Polygon}},
            .fields = {field<&FloorActor::points>("points", Tr::later("Points"))
                           .as(Role::Points)
                           .items({2, infinity})
                           .stored(Stored::Required)
                           .listed(Listed::Never),
                       Turning::fields(), Scenic::fields()},
            .family = Family::Scenery,
            .since = 2,
            .dress = Dress::Floor};
}

Parts FloorActor::parts(Vec2 at) const {
    Parts parts = Parts::ofPolygon(
        at, joined({points.constData(), static_cast<size_t>(points.size())}, points.size() > 2), angle, sceneryTraits);
    parts.look = Look::Floor;
    return parts;
}

void FloorActor::addTo(Style& style) const {
    addScenic(style, *this);
}

Description ImageActor::describe() {
    return {.key = "image",
            .label = Tr::later("Picture"),
            .tools = {{"Shift+I", Gesture::Picture}},
            .fields = {field<&ImageActor::file>("file", Tr::later("File")).stored(Stored::Required),
                       pointField<&ImageActor::size>("width", Tr::later("Width"), "height", Tr::later("Height"))
                           .in(Unit::Pixels, {0, limits::coordinate})
                           .as(Role::Size),
                       Turning::fields(),
                       field<&ImageActor::flipped>("flipped", Tr::later("Flipped")).as(Role::Flipped),
                       pointField<&ImageActor::cropCorner>("cropX", Tr::later("Crop X"), "cropY", Tr::later("Crop Y"))
                           .in(Unit::Pixels, {0, limits::pictureSide})
                           .mattersIf(isCropped),
                       pointField<&ImageActor::cropSize>("cropWidth", Tr::later("Crop width"), "cropHeight",
                                                         Tr::later("Crop height"))
                           .in(Unit::Pixels, {0, limits::pictureSide}),
                       Scenic::fields()},
            .family = Family::Scenery,
            .since = 2,
            .dress = Dress::Picture};
}

Parts ImageActor::parts(Vec2 at) const {
    constexpr double unknownSide = 64;
    Parts parts =
        Parts::ofHull(at, Hull::box(Vec2{size.x > 0 ? size.x : unknownSide, size.y > 0 ? size.y : unknownSide} / 2),
                      Look::Image, sceneryTraits);
    parts.angle = angle;
    return parts;
}

void ImageActor::addTo(Style& style) const {
    addScenic(style, *this);
    style.picture = file.path.toStdString();
    style.flipped = flipped;
    if (cropSize.x > 0 && cropSize.y > 0)
        style.crop = {cropCorner, cropCorner + cropSize};
}

Description TextActor::describe() {
    return {
        .key = "text",
        .label = Tr::later("Words"),
        .tools = {{"Shift+T"}},
        .fields = {field<&TextActor::text>("text", Tr::later("Words")).stored(Stored::Always),
                   field<&TextActor::size>("size", Tr::later("Size"))
                       .in(Unit::Pixels, {1, 2000})
                       .as(Role::TypeSize)
                       .asStyle(),
                   field<&TextActor::bold>("bold", Tr::later("Bold")).asStyle(),
                   field<&TextActor::italic>("italic", Tr::later("Italic")).asStyle(),
                   pointField<&TextActor::box>("boxWidth", Tr::later("Box width"), "boxHeight", Tr::later("Box height"))
                       .in(Unit::Times, {0, 10'000}),
                   field<&TextActor::across>("alignX", Tr::later("Align across")).mattersIf(hasBox),
                   field<&TextActor::down>("alignY", Tr::later("Align down")).mattersIf(hasBox),
                   field<&TextActor::wraps>("wraps", Tr::later("Wraps")).mattersIf(hasBox), Turning::fields(),
                   Scenic::fields()},
        .family = Family::Scenery,
        .since = 2,
        .dress = Dress::Words};
}

Parts TextActor::parts(Vec2 at) const {
    Parts parts = Parts::ofHull(at, Hull::box(boxOf(*this) * (size / 2)), Look::Text, sceneryTraits);
    parts.angle = angle;
    return parts;
}

void TextActor::addTo(Style& style) const {
    addScenic(style, *this);
    style.text = text.words();
    style.lettering = {size, boxOf(*this), across, down, wraps, bold, italic};
}

Description TilesActor::describe() {
    return {.key = "tiles",
            .label = Tr::later("Tiles"),
            .tools = {},
            .fields = {pointField<&TilesActor::size>("width", Tr::later("Width"), "height", Tr::later("Height"))
                           .in(Unit::Pixels, {1, 2 * limits::coordinate})
                           .as(Role::Size)
                           .stored(Stored::Required),
                       Turning::fields(),
                       field<&TilesActor::flipped>("flipped", Tr::later("Flipped")).as(Role::Flipped), Scenic::fields(),
                       field<&TilesActor::tiles>("grid", Tr::later("Tiles"))},
            .family = Family::Scenery,
            .since = 2,
            .dress = Dress::Picture};
}

Parts TilesActor::parts(Vec2 at) const {
    Parts parts = Parts::ofHull(at, Hull::box(size / 2), Look::Tiles, sceneryTraits);
    parts.angle = angle;
    return parts;
}

void TilesActor::addTo(Style& style) const {
    addScenic(style, *this);
    style.flipped = flipped;
    style.tiles = tiles.grid;
    for (const QString& file : tiles.files)
        style.sheets.push_back(file.toStdString());
}

} // namespace kekkai
