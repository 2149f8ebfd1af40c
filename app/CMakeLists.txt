kekkai_library(kekkai_app . USES kekkai_editor kekkai_game Qt6::Multimedia Qt6::Network)
set_target_properties(kekkai_app PROPERTIES AUTOMOC ON)
target_precompile_headers(kekkai_app PRIVATE <QtWidgets> <algorithm> <functional> <memory> <random> <span> <variant>)
set_source_files_properties(cli/command_line.cpp PROPERTIES
    COMPILE_DEFINITIONS KEKKAI_VERSION="${PROJECT_VERSION}" SKIP_PRECOMPILE_HEADERS ON)

file(GLOB_RECURSE built_in CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/levels/*.json" "${PROJECT_SOURCE_DIR}/resources/sounds/*.score")
qt_add_resources(kekkai_app built_in PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${built_in})

set(japanese "${CMAKE_CURRENT_BINARY_DIR}/kekkai_ja.qm")
add_custom_command(OUTPUT "${japanese}" DEPENDS "${PROJECT_SOURCE_DIR}/translations/kekkai_ja.ts"
    COMMAND Qt6::lrelease -silent "${PROJECT_SOURCE_DIR}/translations/kekkai_ja.ts" -qm "${japanese}")
qt_add_resources(kekkai_app translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES "${japanese}")
add_custom_target(update_translations COMMAND ${CMAKE_COMMAND} "-DLUPDATE=$<TARGET_FILE:Qt6::lupdate>"
    "-DSOURCE=${PROJECT_SOURCE_DIR}" -P "${PROJECT_SOURCE_DIR}/cmake/Lupdate.cmake")

add_executable(kekkai main.cpp)
target_link_libraries(kekkai PRIVATE kekkai_app)
set_target_properties(kekkai PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
