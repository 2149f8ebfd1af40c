kekkai_library(kekkai_settings settings USES kekkai_widgets PRECOMPILED widget_headers)
# The game's own screens are given nothing of the editor.
kekkai_library(kekkai_player player USES kekkai_settings kekkai_game Qt6::Multimedia Qt6::Network)
# SDL is loaded when a game is first shown, so only its headers are needed here.
target_include_directories(kekkai_player SYSTEM PRIVATE ${sdl_INCLUDE_DIRS})
target_precompile_headers(kekkai_player PRIVATE <QtWidgets> <algorithm> <functional> <memory> <random> <span> <variant>)
kekkai_library(kekkai_app "actions;cli;playtest;window" USES kekkai_player kekkai_panels PRECOMPILED kekkai_player)
target_include_directories(kekkai_app PUBLIC .)
kekkai_moc(kekkai_player kekkai_app)
set_source_files_properties(cli/command_line.cpp PROPERTIES
    COMPILE_DEFINITIONS KEKKAI_VERSION="${PROJECT_VERSION}" SKIP_PRECOMPILE_HEADERS ON)

file(GLOB_RECURSE built_in CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/levels/*.json" "${PROJECT_SOURCE_DIR}/resources/sounds/*.score")
qt_add_resources(kekkai_player built_in PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${built_in})

file(GLOB_RECURSE manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/*.png")
qt_add_resources(kekkai_app manual PREFIX /manual BASE "${PROJECT_SOURCE_DIR}"
    FILES ${manual} "${PROJECT_SOURCE_DIR}/README.md" "${PROJECT_SOURCE_DIR}/README.ja.md")

set(japanese "${CMAKE_CURRENT_BINARY_DIR}/kekkai_ja.qm")
add_custom_command(OUTPUT "${japanese}" DEPENDS "${PROJECT_SOURCE_DIR}/translations/kekkai_ja.ts"
    COMMAND Qt6::lrelease -silent "${PROJECT_SOURCE_DIR}/translations/kekkai_ja.ts" -qm "${japanese}")
qt_add_resources(kekkai_settings translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES "${japanese}")
add_custom_target(update_translations COMMAND ${CMAKE_COMMAND} "-DLUPDATE=$<TARGET_FILE:Qt6::lupdate>"
    "-DSOURCE=${PROJECT_SOURCE_DIR}" -P "${PROJECT_SOURCE_DIR}/cmake/Lupdate.cmake")

add_executable(kekkai main.cpp)
target_link_libraries(kekkai PRIVATE kekkai_app)
set_target_properties(kekkai PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
if(LINUX AND NOT KEKKAI_SANITIZE)
    # So that the .deb runs where the system's libstdc++ is older. Its symbols are hidden, and Qt keeps the system's.
    target_link_options(kekkai PRIVATE -static-libstdc++ LINKER:--exclude-libs,libstdc++.a)
endif()

if(KEKKAI_WEB)
    include("${PROJECT_SOURCE_DIR}/cmake/WebModule.cmake")
    kekkai_add_web_page(kekkai_player)
else()
    message(STATUS "This build cannot export a web page, since KEKKAI_WEB is off.")
endif()
# Compiled here only so that clang-tidy has their commands.
file(GLOB web_sources CONFIGURE_DEPENDS web/*.cpp)
add_library(kekkai_web OBJECT EXCLUDE_FROM_ALL ${web_sources})
target_link_libraries(kekkai_web PRIVATE kekkai_game)
