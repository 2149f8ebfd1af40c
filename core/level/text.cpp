#include "text.h"

#include <array>
#include <charconv>

namespace kekkai {

Language shownLanguage() {
    //: Not a word to translate: give the code of the translation's language.
    return Tr::tr("en") == u"ja" ? Language::Japanese : Language::English;
}

void appendNumber(QByteArray& out, double value) {
    std::array<char, 400> digits;
    const auto end = std::to_chars(digits.data(), digits.data() + digits.size(), value + 0.0, std::chars_format::fixed);
    out.append(digits.data(), end.ptr - digits.data());
}

QString numberText(double value) {
    QByteArray digits;
    appendNumber(digits, value);
    return QString::fromLatin1(digits);
}

} // namespace kekkai
