#pragma once

#include "file_error.h"

namespace kekkai {

/// Words what is wrong with a text that is not JSON, at its line and column. Offsets are in bytes.
class SyntaxErrors {
public:
    explicit SyntaxErrors(const QByteArray& text) : m_text(text) {}

    /// The parser cannot begin on a text with a broken string. Gives the length of the part before it. That string
    /// is then what is blamed, unless that part has a fault of its own.
    qsizetype cutAtBrokenString();

    [[noreturn]] void refuse(qsizetype offset, const QString& cause) const;
    /// `offset` is just past the container's last good item, or if `first`, its opening bracket.
    [[noreturn]] void refuseNextItem(qsizetype offset, bool inObject, bool first) const;
    [[noreturn]] void refuseValue(qsizetype offset) const;
    [[noreturn]] void refuseNumber(qsizetype offset, std::string_view token) const;
    [[noreturn]] void refuseString(qsizetype offset) const;
    [[noreturn]] void refuseRemainder(qsizetype offset) const;

private:
    [[noreturn]] void refuseAsNot(qsizetype offset, const QString& expected) const;
    qsizetype skipSpace(qsizetype offset) const;
    /// Of its closing quotation mark, or of whatever breaks it.
    qsizetype endOfString(qsizetype start) const;

    const QByteArray& m_text;
    qsizetype m_length = m_text.size();
};

void refuseUnlessUtf8(const QByteArray& bytes);

} // namespace kekkai
