#pragma once

#include <string>

namespace kekkai {

enum class Language { English, Japanese };

/// The one in that language, or where it is missing, the other.
template <class String>
const String& inLanguage(Language language, const String& en, const String& ja) {
    return (language == Language::Japanese && ja != String()) || en == String() ? ja : en;
}

/// A designer's text, as play shows it. UTF-8.
struct Words {
    std::string en;
    std::string ja;

    const std::string& in(Language language) const { return inLanguage(language, en, ja); }
};

} // namespace kekkai
