# The module, as cmake/WebModule.cmake has it built.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(kekkai_web ${sources})
target_link_libraries(kekkai_web PRIVATE kekkai_game)
target_compile_options(kekkai_web PRIVATE -fno-exceptions)
target_link_options(kekkai_web PRIVATE -mexec-model=reactor -Wl,--strip-all -Wl,-z,stack-size=1048576)
add_custom_command(TARGET kekkai_web POST_BUILD WORKING_DIRECTORY "${PROJECT_BINARY_DIR}"
    COMMAND wasm-opt --enable-sign-ext --enable-nontrapping-float-to-int --enable-bulk-memory
        --flatten --rereloop -Oz -Oz -ocimfs 0 --converge --low-memory-unused --zero-filled-memory $<TARGET_FILE:kekkai_web> -o kekkai.wasm
    COMMAND xz --keep --force --format=lzma --lzma1=preset=9e,lc=3,lp=0,pb=0,nice=64,mf=bt2 kekkai.wasm)
