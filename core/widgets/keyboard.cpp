#include "keyboard.h"

#include <string_view>

namespace kekkai {

std::optional<int> qwertyLetterAt(const QKeyEvent& event) {
#if defined(Q_OS_MACOS)
    constexpr std::string_view letters = "ASDFHGZXCV BQWERYT             OU IP LJ K    NM";
    const quint32 place = event.nativeVirtualKey();
    if (!event.spontaneous())
        return std::nullopt;
#else
    // By PC scan code from Q. X11 and Wayland add 8.
    constexpr std::string_view letters = "QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
#if defined(Q_OS_WIN)
    const quint32 place = event.nativeScanCode() - 16;
#else
    const quint32 place = event.nativeScanCode() - 24;
#endif
    if (event.nativeScanCode() == 0)
        return std::nullopt;
#endif
    return place < letters.size() && letters[place] != ' ' ? letters[place] : 0;
}

int latinKeyOf(const QKeyEvent& event) {
    constexpr int firstOtherScript = 0x370;
    const int letter =
        event.key() >= firstOtherScript && event.key() < Qt::Key_Escape ? qwertyLetterAt(event).value_or(0) : 0;
    return letter != 0 ? letter : event.key();
}

bool isPlainKey(const QKeyEvent& event) {
    return (event.key() < Qt::Key_F1 || event.key() > Qt::Key_F35) &&
           !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
}

std::optional<Vec2> arrowDirection(int key) {
    switch (key) {
    case Qt::Key_Left:
        return Vec2{-1, 0};
    case Qt::Key_Right:
        return Vec2{1, 0};
    case Qt::Key_Up:
        return Vec2{0, -1};
    case Qt::Key_Down:
        return Vec2{0, 1};
    default:
        return std::nullopt;
    }
}

} // namespace kekkai
