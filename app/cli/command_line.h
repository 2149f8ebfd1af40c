#pragma once

namespace kekkai {

/// Gives the exit status. Only the editor and the game need a display.
int runProgram(int& argc, char** argv);

} // namespace kekkai
