#pragma once

#include "flag_uses.h"
#include "level_document.h"

namespace kekkai {

// Commands on flags and portals.

/// From an actor that writes a flag to one that reads it.
struct Wire {
    int source = 0;
    int target = 0;
    QString flag;
    /// What the source's act does to the target.
    enum class Sense { Brings, TakesAway, Starts, Stops, ChangesWords } sense = Sense::Brings;
};

/// The wires that end at a selected actor, up to `most`.
std::vector<Wire> wiresOfSelection(const LevelDocument& document, size_t most);
/// Makes the target depend on the source's flag, which is made if need be. It takes away what stops or harms, and
/// brings anything else, but starts a group that moves, or a path that holds.
void connectActors(LevelDocument& document, int source, int target);
/// To the next of: brings, takes away, and for an actor that moves, starts and stops.
void flipWire(LevelDocument& document, const Wire& wire);
void cutWire(LevelDocument& document, const Wire& wire);
void renameFlag(LevelDocument& document, const QString& from, const QString& to);

/// Gives an actor that is about to be placed the latest flag that lacks its other half, or else a new one.
void wireNewActor(const LevelDocument& document, Actor& actor, ToolDescription::Wired wired);
/// Gives copies their own flag for each that they both write and read, if anything in `uses` writes it already.
/// The new names are added to `uses`.
void giveOwnFlags(std::span<Actor> copies, FlagUses& uses);

/// Adds a portal where each selected one leads, that leads back to it.
void makeWaysBack(LevelDocument& document);

} // namespace kekkai
