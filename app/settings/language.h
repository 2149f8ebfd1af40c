#pragma once

#include "text.h"

namespace kekkai {

std::optional<Language> languageNamed(const QString& code);
/// A language's name in itself, for those who cannot read the other.
Phrase ownName(Language language);
/// The one that the user chose, or else the system's.
Language preferredLanguage();
/// Changes everything on screen at once, Qt's own dialogs included.
void showIn(Language language);
/// The same, and remembers the choice.
void chooseLanguage(Language language);

/// In English and then in Japanese, each on a line, whichever is shown.
QString inBothLanguages(Phrase phrase);

} // namespace kekkai
