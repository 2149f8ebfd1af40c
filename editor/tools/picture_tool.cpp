#include "picture_tool.h"

#include "edits/dressing.h"
#include "field_editor.h"

#include <QTimer>
#include <QWidget>

namespace kekkai {

void PictureTool::release(const Pointer& pointer) {
    if (!std::exchange(m_pressed, false))
        return;
    // The dialog waits until the canvas is done with the event.
    QTimer::singleShot(0, &m_context.viewport, [&context = m_context, at = pointer.at] {
        const QString file = askForArt(&context.viewport, Medium::Picture, context.document().folder());
        if (const auto picture =
                file.isEmpty() ? std::nullopt : importFile(context.document(), file, Medium::Picture)) {
            addPicture(context.document(), *picture, at);
            context.switchTool(selectToolIndex);
        }
    });
}

} // namespace kekkai
