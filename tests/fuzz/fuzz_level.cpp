#include "fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, size_t size) {
    kekkai::readAndUse(data, size, QDir("tests/data/version-1"));
    return 0;
}
