#include "document_manager.h"

#include "dialogs.h"
#include "files.h"
#include "import_dialog.h"
#include "layer_memory.h"
#include "level_json.h"
#include "output_file.h"
#include "pack_json.h"
#include "settings.h"

#include <QApplication>
#include <QRegularExpression>
#include <QTimer>

namespace kekkai {

namespace {

void remember(const QString& path) {
    constexpr int mostRecent = 10;
    QStringList recent = settings::recentFiles.get();
    recent.removeAll(path);
    recent.prepend(path);
    settings::recentFiles.set(recent.mid(0, mostRecent));
}

QString fileNameFor(const LevelDocument& document) {
    static const QRegularExpression unsafe(QStringLiteral("[^\\w]+"), QRegularExpression::UseUnicodePropertiesOption);
    const QString name =
        shown(document.level().header.name).left(40).trimmed().toLower().replace(unsafe, QStringLiteral("-"));
    return (name.isEmpty() ? QStringLiteral("level") : name) + QStringLiteral(".json");
}

/// Where Save As points first. For an import, it is never the Tiled map itself.
QString suggestionFor(const LevelDocument& document) {
    if (document.file.isSet())
        return document.file.path;
    if (!document.suggestedPath.isEmpty())
        return document.suggestedPath;
    const QFileInfo latest(settings::recentFiles.get().value(0));
    return (latest.exists() ? latest.dir() : QDir::current()).filePath(fileNameFor(document));
}

/// Two files may hold levels of one name, so what is asked about a file names the file.
QString nameOf(const Document& document) {
    return document.file.isSet() ? QFileInfo(document.file.path).fileName() : document.title();
}

bool isOnlyPlaceholder(const Workspace& workspace) {
    LevelDocument& level = workspace.current();
    return workspace.documents().size() == 1 && level.isPlaceholder && level.history().count() == 0 &&
           !level.file.isSet();
}

QString withSuffix(const QString& path, const QString& suffix) {
    return QFileInfo(path).dir().filePath(QFileInfo(path).completeBaseName() + u'.' + suffix);
}

} // namespace

DocumentManager::DocumentManager(Workspace& workspace, QWidget& window)
    : m_workspace(workspace), m_window(window), m_watcher([&workspace] {
          return QApplication::activeModalWidget() || QApplication::activePopupWidget() ||
                 workspace.current().isPreviewing();
      }) {
    connect(&workspace, &Workspace::documentsChanged, this, &DocumentManager::watchFiles);
    connect(&workspace, &Workspace::viewChanged, this, [&workspace] { rememberLayers(workspace.current()); });
    connect(&m_watcher, &DiskWatcher::changed, this, [this](const QString& path) {
        for (Document* document : m_workspace.everything())
            if (document->file.pointsAt(path))
                return reload(*document);
    });
}

LevelDocument& DocumentManager::openUntitled(Level level) {
    m_workspace.finishInput();
    LevelDocument& previous = m_workspace.current();
    const bool untouched = isOnlyPlaceholder(m_workspace);
    LevelDocument& opened = m_workspace.add(std::move(level));
    if (untouched)
        m_workspace.close(previous);
    return opened;
}

void DocumentManager::showFirstLevel() {
    const PackDocument& pack = *m_workspace.pack();
    if (isOnlyPlaceholder(m_workspace) && !pack.pack().levels.empty() && pack.pack().levels.front().level &&
        !pack.pathOf(0).isEmpty())
        open(pack.pathOf(0));
}

bool DocumentManager::open(const QString& path) {
    if (LevelDocument* already = m_workspace.documentAt(path)) {
        m_workspace.setCurrent(*already);
        return true;
    }
    if (const PackDocument* pack = m_workspace.pack(); pack && pack->isModified() && pack->file.pointsAt(path)) {
        Q_EMIT m_workspace.packChanged();
        return true;
    }
    return attempt(&m_window, Tr::tr("The file could not be opened."), [&] {
        FileLink link;
        Loaded<Opened> loaded = loadWith(path, [&](const QByteArray& bytes) {
            link = FileLink::to(path, bytes);
            return parseAny(bytes, QFileInfo(path).dir(), QFileInfo(path).fileName());
        });
        if (!loaded.content.rows.empty() && !askHowToImport(&m_window, loaded, path))
            return;
        if (Pack* pack = std::get_if<Pack>(&loaded.content.content)) {
            if (m_workspace.pack() && !mayDiscard(*m_workspace.pack()))
                return;
            m_workspace.setPack(std::move(*pack), link);
            QTimer::singleShot(0, this, &DocumentManager::showFirstLevel);
        } else {
            LevelDocument& document = openUntitled(std::move(std::get<Level>(loaded.content.content)));
            if (loaded.content.map) {
                document.importedFrom = loaded.sources;
                document.suggestedPath = withSuffix(link.path, QStringLiteral("kekkai.json"));
            } else {
                document.file = link;
                recallLayers(document);
                Q_EMIT m_workspace.viewChanged();
            }
            Q_EMIT m_workspace.documentsChanged();
        }
        m_declined.remove(link.path);
        remember(link.path);
        if (!loaded.warnings.empty())
            tell(&m_window, Tr::tr("The file was opened, with these notes."), loaded.warnings.mid(0, 12).join(u'\n'),
                 QMessageBox::Information);
    });
}

void DocumentManager::askToOpen() {
    const QString filter =
        Tr::tr("Levels, packs and Tiled maps (*.json *.tmx *.tmj)") + QStringLiteral(";;") + Tr::tr("All files (*)");
    for (const QString& path :
         askOpenPaths(&m_window, Tr::tr("Open"), QFileInfo(suggestionFor(m_workspace.current())).path(), filter))
        open(path);
}

void DocumentManager::reimport() {
    LevelDocument& document = m_workspace.current();
    QString path = document.level().mapOrigin;
    if (!QFileInfo(path).isFile())
        path = askOpenPath(&m_window, Tr::tr("Where Is the Map Now?"), document.folder().value_or(QDir()).path(),
                           Tr::tr("Tiled maps (*.tmx *.tmj *.json)"));
    if (path.isEmpty())
        return;
    attempt(&m_window, Tr::tr("The map could not be reimported. The level is as it was."), [&] {
        ImportChoices choices = document.level().header.tiled.choices;
        choices.scale = document.level().header.scale;
        Loaded<Opened> loaded = loadMap(path, choices);
        if (!askHowToImport(&m_window, loaded, path, choices))
            return;
        document.importedFrom = loaded.sources;
        document.reimport(std::move(std::get<Level>(loaded.content.content)), loaded.content.map->warnings.empty());
    });
}

void DocumentManager::createPack() {
    QDir folder = QDir::current();
    for (const auto& open : m_workspace.documents())
        if (open->file.isSet() && (open.get() == &m_workspace.current() || !m_workspace.current().file.isSet()))
            folder = QFileInfo(open->file.path).dir();
    if (m_workspace.pack() && !mayDiscard(*m_workspace.pack()))
        return;
    const QString path = askSavePath(&m_window, Tr::tr("New Pack"), folder.filePath(QStringLiteral("pack.json")),
                                     Tr::tr("Kekkai packs (*.json)"));
    if (path.isEmpty())
        return;
    attempt(&m_window, Tr::tr("The pack could not be saved."), [&] {
        const Pack fresh = Pack::fresh();
        const QByteArray bytes = packBytes(fresh, {});
        OutputFile(path, FileKind::Pack, m_workspace.sources()).write(bytes);
        m_workspace.setPack(fresh, FileLink::to(path, bytes));
    });
}

Document& DocumentManager::restore(const QString& copy, const FileLink& link) {
    const QByteArray bytes = readBytes(copy);
    if (kindOf(bytes) == FileKind::Pack) {
        Pack pack = parsePack(bytes, QFileInfo(link.path).dir()).content;
        if (m_workspace.pack() && m_workspace.pack()->isModified())
            throw FileError(Tr::tr("Only one pack can be open. %1 will be offered again next time.")
                                .arg(QDir::toNativeSeparators(link.path)));
        PackDocument& document = m_workspace.setPack(std::move(pack), link);
        document.history().resetClean();
        return document;
    }
    LevelDocument* stale = m_workspace.documentAt(link.path);
    Level level = parseLevel(bytes).content;
    if (link.isSet())
        AssetReader().attachTo(level, QFileInfo(link.path).dir());
    LevelDocument& document = openUntitled(std::move(level));
    const bool replaces = stale && !stale->isModified();
    if (replaces)
        m_workspace.close(*stale);
    if (!stale || replaces) {
        document.file = link;
        recallLayers(document);
    }
    document.history().resetClean();
    return document;
}

bool DocumentManager::write(Document& document, const QString& path) {
    return attempt(&m_window, Tr::tr("%1 was not saved. The file is as it was.").arg(nameOf(document)), [&] {
        auto* level = qobject_cast<LevelDocument*>(&document);
        const OutputFile output(path, document.kind(), level ? level->importedFrom : QStringList());
        QByteArray bytes;
        const auto writeOut = [&](const QByteArray& whole) { output.write(bytes = whole); };
        level ? level->writeWithFiles(QFileInfo(path).dir(), writeOut) : writeOut(document.bytes());
        if (level && m_workspace.pack())
            m_workspace.pack()->noteSaved(path, level->level());
        document.markSaved(FileLink::to(path, bytes));
        if (level) {
            rememberLayers(*level);
            level->findMissingFiles();
            Q_EMIT m_workspace.documentsChanged();
        }
        m_declined.remove(document.file.path);
        remember(document.file.path);
    });
}

void DocumentManager::saveCurrent() {
    LevelDocument& level = m_workspace.current();
    const auto isPackModified = [&] { return m_workspace.pack() && m_workspace.pack()->isModified(); };
    // The level goes first, since saving it may take an exit out of the pack.
    if (!isPackModified() || level.isModified())
        save(level);
    if (isPackModified())
        save(*m_workspace.pack());
}

bool DocumentManager::save(Document& document) {
    auto* level = qobject_cast<LevelDocument*>(&document);
    if (level && !level->file.isSet())
        return saveAs(*level);
    if (!document.file.changedOnDisk())
        return write(document, document.file.path);

    QList<Answer> answers{{Tr::tr("Cancel"), QMessageBox::RejectRole},
                          {Tr::tr("Overwrite"), QMessageBox::DestructiveRole}};
    if (level)
        answers.prepend({Tr::tr("Save As…"), QMessageBox::AcceptRole});
    const auto answer = ask(&m_window, Tr::tr("%1 was changed by another program.").arg(nameOf(document)),
                            Tr::tr("Saving over it would lose that change."), answers);
    if (level && answer == QMessageBox::AcceptRole)
        return saveAs(*level);
    return answer == QMessageBox::DestructiveRole && write(document, document.file.path);
}

bool DocumentManager::saveAs(LevelDocument& document, const std::optional<QDir>& folder) {
    const QString suggestion =
        folder ? folder->filePath(QFileInfo(suggestionFor(document)).fileName()) : suggestionFor(document);
    const QString path = askSavePath(&m_window, Tr::tr("Save the Level"), suggestion, Tr::tr("Kekkai levels (*.json)"));
    if (path.isEmpty())
        return false;
    const LevelDocument* other = m_workspace.documentAt(path);
    if ((other && other != &document) || (m_workspace.pack() && m_workspace.pack()->file.pointsAt(path))) {
        tell(&m_window, Tr::tr("That file is open in the editor. Choose another name."));
        return false;
    }
    return write(document, path);
}

QString DocumentManager::pathBeside(const QString& suffix) const {
    return withSuffix(suggestionFor(m_workspace.current()), suffix);
}

void DocumentManager::exportAs(const QString& suffix, const QString& filter) {
    const QString path = askSavePath(&m_window, Tr::tr("Export"), pathBeside(suffix), filter, {suffix});
    if (!path.isEmpty())
        attempt(&m_window, Tr::tr("The export failed."),
                [&] { exportLevel(m_workspace.current().level(), path, m_workspace.sources()); });
}

bool DocumentManager::mayDiscard(Document& document) {
    m_workspace.finishInput();
    if (!document.isModified())
        return true;
    if (auto* level = qobject_cast<LevelDocument*>(&document))
        m_workspace.setCurrent(*level);
    const auto answer = ask(&m_window, Tr::tr("Save the changes to %1?").arg(nameOf(document)),
                            Tr::tr("They will be lost if you do not."),
                            {{Tr::tr("Save"), QMessageBox::AcceptRole},
                             {Tr::tr("Don't Save"), QMessageBox::DestructiveRole},
                             {Tr::tr("Cancel"), QMessageBox::RejectRole}});
    return answer == QMessageBox::DestructiveRole || (answer == QMessageBox::AcceptRole && save(document));
}

bool DocumentManager::close(LevelDocument& document) {
    if (!mayDiscard(document))
        return false;
    m_workspace.close(document);
    return true;
}

bool DocumentManager::mayQuit() {
    m_workspace.finishInput();
    const std::vector<Document*> documents = m_workspace.everything();
    return std::ranges::all_of(documents, [this](Document* document) { return mayDiscard(*document); });
}

void DocumentManager::watchFiles() {
    QStringList files;
    for (const Document* document : m_workspace.everything())
        if (document->file.isSet())
            files << document->file.path;
    m_watcher.watch(files);
}

void DocumentManager::reload(Document& document) {
    const QString path = document.file.path;
    if (!QFileInfo::exists(path))
        return document.setFileDiffers(true);
    attempt(&m_window,
            Tr::tr("%1 was changed by another program, and cannot be read now. The editor keeps its own version.")
                .arg(nameOf(document)),
            [&] {
                // That stands if it cannot be read.
                document.setFileDiffers(true);
                const QByteArray bytes = readBytes(path);
                const FileLink link = FileLink::to(path, bytes);
                document.setFileDiffers(link.stamp != document.file.stamp);
                if (link.stamp == document.file.stamp)
                    return void(m_declined.remove(path));
                if (m_declined.value(path) == link.stamp)
                    return;
                m_declined[path] = link.stamp;
                m_workspace.finishInput();
                const auto applyReload = document.prepareReload(bytes);
                if (!document.history().isClean()) {
                    const auto answer = ask(
                        &m_window, Tr::tr("%1 was changed by another program.").arg(nameOf(document)),
                        Tr::tr("You have unsaved changes too. Reloading can be undone."),
                        {{Tr::tr("Keep Mine"), QMessageBox::RejectRole}, {Tr::tr("Reload"), QMessageBox::AcceptRole}});
                    if (answer == QMessageBox::RejectRole)
                        return;
                }
                applyReload();
                document.markSaved(link);
                m_declined.remove(path);
                Q_EMIT m_workspace.statusNews(Tr::tr("%1 changed on disk, and was reloaded.").arg(nameOf(document)));
            });
}

} // namespace kekkai
