#pragma once

#include "tool.h"

#include <QIcon>

namespace kekkai {

struct ToolEntry {
    const char* id = "";
    Phrase label;
    QString shortcut;
    QIcon icon;
    std::unique_ptr<Tool> tool;
    std::optional<Family> family = {}; ///< None for those that draw nothing.
};

/// In the order of the palette. Each actor type gets the tools that it declares.
std::vector<ToolEntry> makeTools(ToolContext& context);

} // namespace kekkai
