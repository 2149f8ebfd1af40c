#pragma once

#include "select_tool.h"

namespace kekkai {

/// The select tool, but that a drag from an actor draws a wire and does not move it.
class WireTool : public SelectTool {
public:
    using SelectTool::SelectTool;

    QString hint() const override;
    Qt::CursorShape cursor() const override;

private:
    std::optional<Drag> beginDrag(const Pointer& pressed) override;
    std::optional<int> sourceUnder() const;
};

} // namespace kekkai
