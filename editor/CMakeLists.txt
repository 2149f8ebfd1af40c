kekkai_precompile(widget_headers USES Qt6::Widgets HEADERS <QtWidgets> <algorithm> <functional> <memory> <random> <span> <variant>)

kekkai_library(kekkai_editor . USES kekkai_exchange kekkai_analysis Qt6::Widgets PRECOMPILED widget_headers)
set_target_properties(kekkai_editor PROPERTIES AUTOMOC ON)
target_link_libraries(kekkai_editor PRIVATE Qt6::Svg)
file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(kekkai_editor icons PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${icons})
