#include "word_layout.h"

#include <QFontMetricsF>
#include <QTextLayout>

namespace kekkai {

WordLayout::WordLayout(std::string_view text, const Lettering& lettering) {
    font.setPixelSize(size);
    font.setBold(lettering.bold);
    font.setItalic(lettering.italic);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Far more than a screen holds is not laid out at all.
    const QString words =
        QString::fromUtf8(text.data(), std::ssize(text)).left(6000).replace(u'\n', QChar::LineSeparator);
    const Vec2 box = lettering.box * size;
    const auto startOf = [](Align align, double room, double length) {
        return (room - length) * static_cast<int>(align) / 2 - room / 2;
    };
    QTextLayout layout(words, font);
    QTextOption option;
    option.setWrapMode(lettering.wraps ? QTextOption::WrapAtWordBoundaryOrAnywhere : QTextOption::ManualWrap);
    layout.setTextOption(option);
    layout.beginLayout();
    double height = 0;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(box.x);
        lines.push_back({words.mid(line.textStart(), line.textLength()).remove(QChar::LineSeparator),
                         {startOf(lettering.across, box.x, line.naturalTextWidth()), height + line.ascent()},
                         line.naturalTextWidth()});
        height += line.height();
    }
    layout.endLayout();
    for (Line& line : lines)
        line.start.y += startOf(lettering.down, box.y, height);
}

} // namespace kekkai
