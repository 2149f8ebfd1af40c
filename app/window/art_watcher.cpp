#include "art_watcher.h"

namespace kekkai {

namespace {

QStringList originsIn(const Level& level) {
    QStringList files;
    for (const AssetFile& file : level.files)
        if (!file.origin.isEmpty())
            files << file.origin;
    return files;
}

} // namespace

ArtWatcher::ArtWatcher(Workspace& workspace)
    : m_workspace(workspace), m_watcher([&workspace] { return workspace.current().isPreviewing(); }) {
    for (const auto signal : {&Workspace::documentsChanged, &Workspace::historyChanged})
        connect(&workspace, signal, this, &ArtWatcher::watch);
    connect(&m_watcher, &DiskWatcher::changed, this, &ArtWatcher::reread);
}

void ArtWatcher::watch() {
    QStringList files;
    for (const auto& document : m_workspace.documents())
        files += originsIn(document->level());
    if (m_workspace.pack() && m_workspace.pack()->pack().hero)
        files += originsIn(*m_workspace.pack()->pack().hero);
    m_watcher.watch(files);
}

void ArtWatcher::reread(const QString& file) {
    for (const auto& document : m_workspace.documents())
        document->rereadFile(file);
    if (PackDocument* pack = m_workspace.pack();
        pack && pack->pack().hero && originsIn(*pack->pack().hero).contains(file)) {
        pack->rereadHero();
        Q_EMIT m_workspace.viewChanged();
    }
}

} // namespace kekkai
