find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

# Scenes and helpers that the tests, the soak run and the benchmarks share.
kekkai_library(kekkai_scenes scenes USES kekkai_exchange kekkai_analysis PRECOMPILED gui_headers)
target_compile_definitions(kekkai_scenes INTERFACE KEKKAI_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

if(KEKKAI_FUZZ)
    add_subdirectory(fuzz)
    return()
endif()
# Compiled here only so that clang-tidy has their commands.
file(GLOB fuzz_sources CONFIGURE_DEPENDS fuzz/*.cpp)
add_library(kekkai_fuzzers OBJECT EXCLUDE_FROM_ALL ${fuzz_sources})
target_link_libraries(kekkai_fuzzers PRIVATE kekkai_scenes)
set_target_properties(kekkai_fuzzers PROPERTIES UNITY_BUILD OFF)

# One program holds many suites. Each *_test.cpp is a suite of that name, and a CTest test of its own.
function(kekkai_suites program)
    cmake_parse_arguments(ARG "" "" "FOLDERS;USES;HEADERS" ${ARGN})
    list(TRANSFORM ARG_FOLDERS APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    add_executable(${program} ${sources} support/suite.cpp)
    kekkai_moc(${program})
    target_include_directories(${program} PRIVATE support ${ARG_FOLDERS})
    target_link_libraries(${program} PRIVATE kekkai_scenes Qt6::Test ${ARG_USES})
    target_precompile_headers(${program} PRIVATE <QTest> <QPainter> <QTemporaryDir> <random> ${ARG_HEADERS})
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${suite} COMMAND ${program} ${suite})
        set_tests_properties(${suite} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen" TIMEOUT 1200 LABELS ${program})
    endforeach()
endfunction()

kekkai_suites(core_tests FOLDERS core)

add_executable(soak soak/soak.cpp)
target_link_libraries(soak PRIVATE kekkai_scenes)

if(NOT KEKKAI_CORE_ONLY)
    # Real mouse and key input, for the tests, the benchmarks and the manual's pictures.
    kekkai_library(kekkai_driver driver USES kekkai_app kekkai_scenes Qt6::Test)
    target_compile_definitions(kekkai_driver PUBLIC KEKKAI_PROGRAM="$<TARGET_FILE:kekkai>")
    kekkai_suites(ui_tests FOLDERS editor app USES kekkai_driver PkgConfig::sndfile PkgConfig::sdl HEADERS <QtWidgets>)
    add_dependencies(ui_tests kekkai)
    set_tests_properties(platform_test PROPERTIES WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/data"
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen:configfile=small-screen.json")
    set_tests_properties(browser_test PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP +: [a-zA-Z:]*initTestCase")
    set_tests_properties(random_input_test PROPERTIES LABELS random)
    set_tests_properties(groups_test look_test PROPERTIES LABELS editing)
    foreach(scale 1.25 1.5)
        add_test(NAME panning_at_${scale} COMMAND ui_tests editing_test slowPanningAddsUp)
        set_tests_properties(panning_at_${scale} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=${scale}")
    endforeach()
    add_executable(pictures manual/pictures.cpp)
    target_link_libraries(pictures PRIVATE kekkai_driver)
    set_target_properties(pictures PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    add_test(NAME translations COMMAND ${CMAKE_COMMAND} "-DLUPDATE=$<TARGET_FILE:Qt6::lupdate>"
        "-DSOURCE=${PROJECT_SOURCE_DIR}" "-DCHECK_IN=${CMAKE_CURRENT_BINARY_DIR}" -P "${PROJECT_SOURCE_DIR}/cmake/Lupdate.cmake")
endif()
if(KEKKAI_BENCH)
    add_subdirectory(bench)
endif()
