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

QHash<QByteArray, QString> ownKeys() {
    QSettings stored;
    stored.beginGroup(QStringLiteral("keys"));
    QHash<QByteArray, QString> keys;
    for (const QString& id : stored.childKeys())
        keys.insert(id.toUtf8(), stored.value(id).toString());
    return keys;
}

void setOwnKeys(const QHash<QByteArray, QString>& keys) {
    QSettings stored;
    stored.beginGroup(QStringLiteral("keys"));
    stored.remove(QString());
    for (auto own = keys.begin(); own != keys.end(); ++own)
        stored.setValue(QString::fromUtf8(own.key()), own.value());
}

} // namespace kekkai::settings
