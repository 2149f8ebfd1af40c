# The runtime: plain C++20 that also runs as WebAssembly. It is given no Qt headers, and cannot throw.
kekkai_runtime_library(kekkai_geometry geometry)
kekkai_runtime_library(kekkai_collision collision USES kekkai_geometry)
kekkai_runtime_library(kekkai_play play USES kekkai_collision)
kekkai_runtime_library(kekkai_paint paint USES kekkai_play)
kekkai_runtime_library(kekkai_game game USES kekkai_paint)
if(KEKKAI_WASM)
    return()
endif()

kekkai_precompile(gui_headers USES Qt6::Gui
    HEADERS <QCoreApplication> <QDir> <QHash> <QPainter> <algorithm> <functional> <memory> <random> <span> <variant>)
kekkai_library(kekkai_level level USES kekkai_play Qt6::Gui PRECOMPILED gui_headers)
kekkai_library(kekkai_analysis analysis USES kekkai_level PRECOMPILED gui_headers)
kekkai_library(kekkai_format format USES kekkai_level PRECOMPILED gui_headers)
target_link_libraries(kekkai_format PRIVATE simdjson::simdjson)
kekkai_library(kekkai_exchange exchange USES kekkai_format kekkai_paint PRECOMPILED gui_headers)
