set(oldest_GNU 16)
set(oldest_Clang 22)
if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS "${oldest_${CMAKE_CXX_COMPILER_ID}}")
    message(FATAL_ERROR "Kekkai needs GCC ${oldest_GNU} or Clang ${oldest_Clang}, and ${CMAKE_CXX_COMPILER} is "
        "${CMAKE_CXX_COMPILER_VERSION}. Name a newer one in CXX, and delete ${PROJECT_BINARY_DIR}.")
endif()

# A run must give the same bits everywhere, so no compiler may fuse or reorder arithmetic.
if(MSVC)
    add_compile_options(/fp:precise /utf-8 /W4)
else()
    add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
endif()
# GCC packs a Vec2 passed in two registers into one by way of memory, which stalls, and halves the speed of collisions.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
add_compile_definitions(QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_BEFORE=0x060400)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${KEKKAI_WERROR})
# A unity build compiles each library as one file, so which names can clash does not depend on how many files it has.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
if(CMAKE_UNITY_BUILD)
    # GCC takes a source that is included for a header.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endif()

if(KEKKAI_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()
if(KEKKAI_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Precompiled headers, made once for each set of Qt modules and shared by every target that uses that set.
function(kekkai_precompile name)
    cmake_parse_arguments(ARG "" "" "USES;HEADERS" ${ARGN})
    set(source "${CMAKE_BINARY_DIR}/${name}.cpp")
    file(CONFIGURE OUTPUT "${source}" CONTENT "")
    add_library(${name} OBJECT "${source}")
    target_link_libraries(${name} PUBLIC ${ARG_USES})
    target_precompile_headers(${name} PRIVATE ${ARG_HEADERS})
endfunction()

# What moc writes stays out of the unity file, where clang-tidy would read it.
function(kekkai_moc)
    foreach(target IN LISTS ARGN)
        set_target_properties(${target} PROPERTIES AUTOMOC ON)
        set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp"
            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endforeach()
endfunction()

# A folder, or a list of them, as one library. It sees the headers of only those that it USES, which keeps includes
# going one way.
function(kekkai_library name folders)
    cmake_parse_arguments(ARG "" "PRECOMPILED" "USES" ${ARGN})
    add_library(${name} STATIC)
    foreach(folder IN LISTS folders)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
        target_sources(${name} PRIVATE ${sources})
    endforeach()
    target_include_directories(${name} PUBLIC ${folders})
    target_link_libraries(${name} PUBLIC ${ARG_USES})
    if(ARG_PRECOMPILED)
        target_precompile_headers(${name} REUSE_FROM ${ARG_PRECOMPILED})
    endif()
endfunction()

# Such a library may use only others of its kind. A throw or a catch in it does not compile. The unwind tables
# let a bad_alloc from the standard library reach the host.
function(kekkai_runtime_library name folder)
    cmake_parse_arguments(ARG "" "" "USES" ${ARGN})
    foreach(used IN LISTS ARG_USES)
        get_target_property(is_runtime ${used} KEKKAI_RUNTIME)
        if(NOT is_runtime)
            message(FATAL_ERROR "${name} is part of the runtime, and cannot use ${used}.")
        endif()
    endforeach()
    kekkai_library(${name} ${folder} USES ${ARG_USES})
    set_target_properties(${name} PROPERTIES KEKKAI_RUNTIME ON)
    if(NOT MSVC)
        target_compile_options(${name} PRIVATE -fno-exceptions -funwind-tables)
    endif()
endfunction()
