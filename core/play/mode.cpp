#include "mode.h"

#include "enclose/enclose.h"
#include "field/field_mode.h"

namespace kekkai {

const ModeDescription& describe(Mode mode) {
    switch (mode) {
    case Mode::Enclose:
        return encloseMode;
    case Mode::Field:
        break;
    }
    return fieldMode;
}

} // namespace kekkai
