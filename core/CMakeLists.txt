kekkai_precompile(gui_headers USES Qt6::Gui
    HEADERS <QCoreApplication> <QDir> <QHash> <QPainter> <algorithm> <functional> <memory> <random> <span> <variant>)

kekkai_library(kekkai_geometry geometry)
kekkai_library(kekkai_collision collision USES kekkai_geometry)
kekkai_library(kekkai_level level USES kekkai_collision Qt6::Gui PRECOMPILED gui_headers)
kekkai_library(kekkai_play play USES kekkai_level PRECOMPILED gui_headers)
kekkai_library(kekkai_analysis analysis USES kekkai_play PRECOMPILED gui_headers)
kekkai_library(kekkai_paint paint USES kekkai_analysis PRECOMPILED gui_headers)
kekkai_library(kekkai_format format USES kekkai_paint PRECOMPILED gui_headers)
target_link_libraries(kekkai_format PRIVATE Qt6::Svg nlohmann_json::nlohmann_json)
