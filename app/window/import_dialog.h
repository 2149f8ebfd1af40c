#pragma once

#include "files.h"
#include "tiled/tiled_level.h"

#include <QWidget>

namespace kekkai {

/// Lists what each layer and class of a map will become, beside a picture of the result, and lets the designer change
/// it. `loaded` is the import of `file` with `choices`, and is left as the one that they settle on. Gives false if they
/// decline.
bool askHowToImport(QWidget* parent, Loaded<Opened>& loaded, const QString& file, const ImportChoices& choices = {});

} // namespace kekkai
