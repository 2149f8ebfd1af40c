#include "json_syntax.h"

#include <QRegularExpression>

namespace kekkai {

void refuseUnlessUtf8(const QByteArray& bytes) {
    if (!bytes.isValidUtf8() || bytes.contains('\0'))
        throw FileError(Tr::tr("The file is not UTF-8 text. If it is in Shift JIS or UTF-16, save it as UTF-8."));
}

qsizetype SyntaxErrors::skipSpace(qsizetype offset) const {
    while (offset < m_length && QByteArrayView(" \t\r\n").contains(m_text[offset]))
        ++offset;
    return offset;
}

qsizetype SyntaxErrors::endOfString(qsizetype start) const {
    bool escaped = false;
    qsizetype end = start + 1;
    for (; end < m_text.size() && (escaped || m_text[end] != '"') && static_cast<unsigned char>(m_text[end]) >= ' ';
         ++end)
        escaped = !escaped && m_text[end] == '\\';
    return end;
}

qsizetype SyntaxErrors::cutAtBrokenString() {
    refuseUnlessUtf8(m_text);
    for (qsizetype offset = 0; offset < m_length; ++offset) {
        if (m_text[offset] == '\\')
            m_length = offset;
        if (m_text[offset] != '"')
            continue;
        const qsizetype end = endOfString(offset);
        if (end == m_text.size() || m_text[end] != '"')
            m_length = offset;
        offset = end;
    }
    return m_length;
}

void SyntaxErrors::refuse(qsizetype offset, const QString& cause) const {
    refuseUnlessUtf8(m_text);
    const QByteArrayView before = QByteArrayView(m_text).first(std::min(offset, m_text.size()));
    const qsizetype column = QString::fromUtf8(before.sliced(before.lastIndexOf('\n') + 1)).size() + 1;
    throw FileError(Tr::tr("line %1, column %2").arg(before.count('\n') + 1).arg(column) + QStringLiteral(": ") +
                    cause);
}

void SyntaxErrors::refuseString(qsizetype offset) const {
    refuse(offset,
           Tr::tr("Text must end on its line with \". Inside it, write a line break as \\n and a backslash as \\\\."));
}

void SyntaxErrors::refuseAsNot(qsizetype offset, const QString& expected) const {
    offset = std::min(skipSpace(offset), m_length);
    const QByteArray rest = m_text.mid(offset, 8);
    const qsizetype end = offset == m_length && rest.startsWith('"') ? endOfString(offset) : offset;
    if (end == m_text.size())
        refuse(end,
               Tr::tr("The file ends too soon. It may be cut short, or lack a closing bracket or quotation mark."));
    if (end != offset)
        refuseString(end);
    if (rest.startsWith("<<<<") || rest.startsWith("====") || rest.startsWith(">>>>"))
        refuse(offset,
               Tr::tr("This is the marker of a merge conflict. Keep the lines that you want, and remove the markers."));
    if (rest.startsWith('/'))
        refuse(offset, Tr::tr("JSON has no comments. Remove this one."));
    if ((rest.startsWith(']') || rest.startsWith('}')) && QByteArrayView(m_text).first(offset).trimmed().endsWith(','))
        refuse(offset, Tr::tr("A comma must not come just before a closing bracket. Remove it."));
    refuse(offset, Tr::tr("Found %1, but expected %2.").arg(u'“' + QString::fromUtf8(rest).left(1) + u'”', expected));
}

void SyntaxErrors::refuseNextItem(qsizetype offset, bool inObject, bool first) const {
    const auto isNext = [&](char wanted) {
        offset = skipSpace(offset);
        return offset < m_length && m_text[offset] == wanted;
    };
    if (!first && !isNext(','))
        refuseAsNot(offset, inObject ? Tr::tr("a comma or }") : Tr::tr("a comma or ]"));
    offset += first ? 0 : 1;
    if (!inObject)
        refuseValue(offset);
    if (!isNext('"'))
        refuseAsNot(offset, Tr::tr("a key in straight double quotation marks"));
    refuseAsNot(endOfString(offset) + 1, Tr::tr("a colon"));
}

void SyntaxErrors::refuseValue(qsizetype offset) const {
    refuseAsNot(offset, Tr::tr("a value: a number, \"text\", true, false, [ ] or { }"));
}

void SyntaxErrors::refuseNumber(qsizetype offset, std::string_view token) const {
    static const QRegularExpression number(QStringLiteral(R"(^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$)"));
    refuse(offset, number.match(QString::fromUtf8(token.data(), std::ssize(token))).hasMatch()
                       ? Tr::tr("This number is too large.")
                       : Tr::tr("This is not a number. Write one such as 12, -3 or 0.5."));
}

void SyntaxErrors::refuseRemainder(qsizetype offset) const {
    refuseAsNot(offset, Tr::tr("the end of the file"));
}

} // namespace kekkai
