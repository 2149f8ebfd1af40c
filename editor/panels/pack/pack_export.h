#pragma once

#include "workspace.h"

#include <QWidget>

namespace kekkai {

enum class PackForms { FileOnly, PageOrFile };

/// Asks where to, proves every level, says what is wrong, and only then writes the open pack as one file.
void exportOpenPack(QWidget* parent, Workspace& workspace, PackForms forms);

// These are for the open pack, or for the current level alone if it is no part of that.

/// The name of what they would export.
QString titleOfGame(const Workspace& workspace);
/// It is proved as a pack's export is.
void exportWebPage(QWidget* parent, Workspace& workspace, const QString& besideLevel);
/// With no proof, from a file that lasts until the program ends.
void playInBrowser(QWidget* parent, Workspace& workspace);

} // namespace kekkai
