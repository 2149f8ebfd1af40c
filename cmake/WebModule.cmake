# Builds the runtime as WebAssembly, with a toolchain of its own, and puts it and the page in a target's resources.
function(kekkai_add_web_page target)
    set(folder "${PROJECT_BINARY_DIR}/web")
    file(CONFIGURE OUTPUT "${folder}/probe.cpp" CONTENT "#include <string>\nint main(int n, char**) { return std::to_string(n)[0]; }\n")
    set(missing "")
    foreach(command "wasm-opt;--version" "xz;--version" "clang++-22;--target=wasm32-wasi;-fno-exceptions;probe.cpp;-o;probe.wasm")
        execute_process(COMMAND ${command} WORKING_DIRECTORY "${folder}" RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
        if(NOT failed EQUAL 0)
            list(GET command 0 program)
            list(APPEND missing ${program})
        endif()
    endforeach()
    if(missing)
        list(JOIN missing ", " missing)
        message(WARNING "This build cannot export a web page, since it has no working ${missing} for WebAssembly. "
            "cmake/packages.sh lists the packages, and ./run installs them.")
        return()
    endif()

    include(ExternalProject)
    ExternalProject_Add(web_module SOURCE_DIR "${PROJECT_SOURCE_DIR}" PREFIX "${folder}" BINARY_DIR "${folder}/build"
        CMAKE_ARGS "-DCMAKE_TOOLCHAIN_FILE=${PROJECT_SOURCE_DIR}/cmake/Wasm.cmake" -DCMAKE_BUILD_TYPE=MinSizeRel
            -DCMAKE_UNITY_BUILD=ON -DKEKKAI_WERROR=${KEKKAI_WERROR}
        BUILD_ALWAYS ON BUILD_BYPRODUCTS "${folder}/build/kekkai.wasm.lzma" INSTALL_COMMAND "")
    set_source_files_properties("${folder}/build/kekkai.wasm.lzma" PROPERTIES GENERATED ON QT_RESOURCE_ALIAS module.lzma)
    qt_add_resources(${target} web_module PREFIX /web FILES "${folder}/build/kekkai.wasm.lzma" OUTPUT_TARGETS holders)
    foreach(holder IN LISTS holders)
        add_dependencies(${holder} web_module)
    endforeach()
    file(GLOB page CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/app/web/page/*.js" "${PROJECT_SOURCE_DIR}/app/web/page/*.html")
    qt_add_resources(${target} web_page PREFIX /web BASE "${PROJECT_SOURCE_DIR}/app/web/page" FILES ${page})
endfunction()
