#pragma once

#include <string>
#include <string_view>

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

/// A line of the game's own. The runtime has no translator, so each has both languages.
struct Line {
    const char* en = "";
    const char* ja = "";

    /// `first` and `second` take the places of %1 and %2.
    std::string in(Language language, std::string_view first = {}, std::string_view second = {}) const {
        std::string text;
        for (const char* at = language == Language::Japanese ? ja : en; *at != 0; ++at)
            if (*at == '%')
                text += *++at == '1' ? first : second;
            else
                text += *at;
        return text;
    }
};

} // namespace kekkai
