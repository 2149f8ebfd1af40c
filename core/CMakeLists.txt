# The runtime: plain C++23 that also runs as WebAssembly. It is given no Qt headers, and cannot throw.
kekkai_runtime_library(kekkai_geometry geometry)
kekkai_runtime_library(kekkai_collision collision USES kekkai_geometry)
kekkai_runtime_library(kekkai_play play USES kekkai_collision)
kekkai_runtime_library(kekkai_paint paint USES kekkai_play)
kekkai_runtime_library(kekkai_game game USES kekkai_paint)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
    return()
endif()

kekkai_precompile(gui_headers USES Qt6::Gui
    HEADERS <QCoreApplication> <QDir> <QHash> <QPainter> <algorithm> <functional> <memory> <random> <span> <variant>)
kekkai_library(kekkai_level level USES kekkai_play Qt6::Gui PRECOMPILED gui_headers)
kekkai_library(kekkai_analysis analysis USES kekkai_level PRECOMPILED gui_headers)
kekkai_library(kekkai_format format USES kekkai_level PRECOMPILED gui_headers)
target_link_libraries(kekkai_format PRIVATE simdjson::simdjson PkgConfig::compression)
kekkai_library(kekkai_exchange exchange USES kekkai_format kekkai_game PRECOMPILED gui_headers)
target_link_libraries(kekkai_exchange PRIVATE Qt6::Svg PkgConfig::sndfile)
if(NOT MSVC)
    # So that its square roots and clamps are vectorised.
    set_source_files_properties(exchange/line_raster.cpp PROPERTIES
        COMPILE_OPTIONS "-fno-math-errno;-fno-trapping-math" SKIP_PRECOMPILE_HEADERS ON)
endif()
if(KEKKAI_CORE_ONLY)
    return()
endif()

kekkai_precompile(widget_headers USES Qt6::Widgets
    HEADERS <QtWidgets> <algorithm> <functional> <memory> <random> <span> <variant>)
kekkai_library(kekkai_widgets widgets USES kekkai_exchange Qt6::Widgets PRECOMPILED widget_headers)
target_link_libraries(kekkai_widgets PRIVATE Qt6::Svg)
kekkai_moc(kekkai_widgets)
file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(kekkai_widgets icons PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${icons})
