#include "settings.h"

#include "formats.h"

namespace kekkai::settings {

void migrate() {
    const Format<QSettings> format{"kekkai-settings"};
    const Setting<int> version{"version", 1};
    if (version.get() >= format.version())
        return;
    QSettings stored;
    format.migrate(stored, std::max(1, version.get()));
    version.set(format.version());
}

} // namespace kekkai::settings
