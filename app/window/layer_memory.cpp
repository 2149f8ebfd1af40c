#include "layer_memory.h"

#include "settings.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace kekkai {

namespace {

Setting<QStringList> settingFor(const LevelDocument& document, const char* state) {
    const QByteArray path = QFileInfo(document.file.path).canonicalFilePath().toUtf8();
    return settings::layers(
        QString::fromLatin1(QCryptographicHash::hash(path, QCryptographicHash::Sha1).toHex().left(16)), state);
}

void store(const Setting<QStringList>& setting, QStringList names) {
    names.sort();
    if (names != setting.get())
        names.empty() ? setting.clear() : setting.set(names);
}

} // namespace

void rememberLayers(const LevelDocument& document) {
    if (!QFileInfo::exists(document.file.path))
        return;
    const LayerStates& layers = document.view.layers;
    store(settingFor(document, "hidden"), layers.hidden.values());
    store(settingFor(document, "locked"), layers.locked.values());
    store(settingFor(document, "current"),
          layers.current > 0 ? QStringList{document.layerName(layers.current)} : QStringList());
}

void recallLayers(LevelDocument& document) {
    const QStringList hidden = settingFor(document, "hidden").get();
    const QStringList locked = settingFor(document, "locked").get();
    const QStringList current = settingFor(document, "current").get();
    const qsizetype place = current.empty() ? 0 : document.level().header.layers.indexOf(current.front());
    document.view.layers = {
        {hidden.begin(), hidden.end()}, {locked.begin(), locked.end()}, std::max(0, static_cast<int>(place))};
}

} // namespace kekkai
