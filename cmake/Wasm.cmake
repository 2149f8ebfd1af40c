# The toolchain for the web page's module: Clang, with wasi-libc and libc++. It is built for size.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_CXX_COMPILER clang++-22)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
# That libc++ cannot destroy a thread_local, and a module never exits. Clang calls this name of the target deprecated,
# but Debian 12 keeps wasi-libc under it.
set(CMAKE_CXX_FLAGS "-fno-c++-static-destructors -fno-rtti -flto -Wno-deprecated" CACHE STRING "")
set(CMAKE_CXX_FLAGS_MINSIZEREL "-Oz -DNDEBUG" CACHE STRING "")
# With any other -O, Clang would run wasm-opt itself, without those features.
set(CMAKE_EXE_LINKER_FLAGS "" CACHE STRING "")
set(CMAKE_EXE_LINKER_FLAGS_MINSIZEREL "-O0 -Wl,--lto-O2 -Wl,-mllvm,-inline-threshold=0" CACHE STRING "")
