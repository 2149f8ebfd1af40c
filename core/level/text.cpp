#include "text.h"

#include <array>
#include <charconv>

namespace kekkai {

Language shownLanguage() {
    //: Not a word to translate: give the code of the translation's language.
    return Tr::tr("en") == u"ja" ? Language::Japanese : Language::English;
}

char* writeNumber(char* out, double value) {
    // Most are whole, and much quicker to write as such.
    if (std::abs(value) < 1e15 && static_cast<double>(static_cast<std::int64_t>(value)) == value)
        return std::to_chars(out, out + longestNumber, static_cast<std::int64_t>(value)).ptr;
    return std::to_chars(out, out + longestNumber, value, std::chars_format::fixed).ptr;
}

QString numberText(double value) {
    std::array<char, longestNumber> digits;
    return QString::fromLatin1(digits.data(), writeNumber(digits.data(), value) - digits.data());
}

} // namespace kekkai
