#pragma once

#include "words.h"

#include <QCoreApplication>
#include <QList>
#include <QString>

namespace kekkai {

/// An interface string that is translated each time it is shown.
struct Phrase {
    const char* source = "";
    bool translated = true;

    /// For words that are the same in every language.
    static constexpr Phrase verbatim(const char* words) { return {words, false}; }
    QString text() const { return translated ? QCoreApplication::translate("Tr", source) : QString::fromUtf8(source); }
};

/// Every interface string goes through here, so that there is one translation for each.
struct Tr {
    static constexpr Phrase later(const char* source) { return {source}; }
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// A member of a JSON object, with its value as text, so that it survives exactly.
struct JsonMember {
    QString key;
    QByteArray json;
    friend bool operator==(const JsonMember&, const JsonMember&) = default;
};
using JsonMembers = QList<JsonMember>;

/// A designer's text. Where one language is missing, the other stands in.
struct Text {
    QString en;
    QString ja;
    JsonMembers unknown; ///< Those that Kekkai does not know, kept for saving.

    const QString& in(Language language) const { return inLanguage(language, en, ja); }
    Words words() const { return {en.toStdString(), ja.toStdString()}; }
    friend bool operator==(const Text&, const Text&) = default;
};

/// The language that the installed translation is in.
Language shownLanguage();
inline const QString& shown(const Text& text) {
    return text.in(shownLanguage());
}

inline QString shown(const Words& words) {
    return QString::fromStdString(words.in(shownLanguage()));
}

constexpr size_t longestNumber = 400;
/// The shortest digits that read back exactly, never with an exponent. Gives the end of what it wrote.
char* writeNumber(char* out, double value);
QString numberText(double value);

} // namespace kekkai
