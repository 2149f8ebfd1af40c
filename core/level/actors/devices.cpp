#include "actor.h"

namespace kekkai {

using Wired = ToolDescription::Wired;

Description KeyActor::describe() {
    return {.key = "key",
            .label = Tr::later("Key"),
            .tools = {{.shortcut = "Shift+K", .wired = Wired::AsCause}},
            .family = Family::Devices,
            .acts = Acts::BySetting,
            .scales = true,
            .since = 2};
}

Description LeverActor::describe() {
    return {.key = "lever",
            .label = Tr::later("Lever"),
            .tools = {{.shortcut = "Shift+V", .wired = Wired::AsCause}},
            .family = Family::Devices,
            .acts = Acts::ByToggling,
            .scales = true,
            .since = 2};
}

Description ZoneActor::describe() {
    return {.key = "zone",
            .label = Tr::later("Zone"),
            .tools = {{.shortcut = "Shift+B",
                       .id = "plate",
                       .label = Tr::later("Plate"),
                       .turnsOn = Role::Shows,
                       .wired = Wired::AsCause},
                      {"Shift+N"}},
            .fields = {pointField<&ZoneActor::size>("width", Tr::later("Width"), "height", Tr::later("Height"))
                           .in(Unit::Pixels, sideRange)
                           .as(Role::Size),
                       field<&ZoneActor::plate>("plate", Tr::later("Shows as a plate")).as(Role::Shows),
                       field<&ZoneActor::caption>("caption", Tr::later("Caption")).since(2)},
            .family = Family::Devices,
            .acts = Acts::ByHolding,
            .since = 2};
}

Description PortalActor::describe() {
    return {
        .key = "portal",
        .label = Tr::later("Portal"),
        .tools = {{"Shift+O"}},
        .fields =
            {pointField<&PortalActor::destination>("toX", Tr::later("To X"), "toY", Tr::later("To Y"))
                 .in(Unit::Pixels)
                 .as(Role::Destination)
                 .stored(Stored::Required)
                 .since(2),
             field<&PortalActor::radius>("radius", Tr::later("Radius")).in(Unit::Pixels, radiusRange).as(Role::Radius)},
        .family = Family::Devices,
        .since = 2};
}

} // namespace kekkai
