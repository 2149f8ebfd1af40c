# The toolchain for the runtime as WebAssembly: Clang, with wasi-libc and libc++.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_CXX_COMPILER clang++)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
# That libc++ cannot destroy a thread_local, and a module never exits.
set(CMAKE_CXX_FLAGS_INIT -fno-c++-static-destructors)
