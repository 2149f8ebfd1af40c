#include "recovery.h"

#include "dialogs.h"
#include "disk.h"
#include "formats.h"
#include "termination.h"

#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace kekkai {

namespace {

constexpr int delayMilliseconds = 2000;

/// Of one program's folder. A migration rewrites the files in it.
const Format<QDir> recoveryFormat{"kekkai-recovery"};
/// It holds the number. A folder without one is of version 1.
const QString versionFile = QStringLiteral("version");

int versionOf(const QDir& folder) {
    QFile file(folder.filePath(versionFile));
    return file.open(QIODevice::ReadOnly) ? std::max(1, file.readLine().trimmed().toInt()) : 1;
}

void markVersion(const QDir& folder) {
    writeBytes(folder.filePath(versionFile), QByteArray::number(recoveryFormat.version()));
}

/// A copy is an ordinary level or pack file. Beside it, this one holds three lines: its tab's title, and the stamp and
/// the path of the file that it is of.
QString originOf(const QString& copy) {
    return copy + QStringLiteral(".origin");
}

struct Origin {
    QString title;
    FileLink link;
};

Origin readOrigin(const QString& copy) {
    const QString lines =
        QString::fromUtf8(QFileInfo::exists(originOf(copy)) ? readBytes(originOf(copy)) : QByteArray());
    return {lines.section(u'\n', 0, 0), {lines.section(u'\n', 2), lines.section(u'\n', 1, 1).toLatin1()}};
}

QString lineFor(const QString& copy) {
    const Origin origin = readOrigin(copy);
    return (origin.link.isSet() ? QDir::toNativeSeparators(origin.link.path) : origin.title) +
           QFileInfo(copy).lastModified().toString(QStringLiteral("  (yyyy-MM-dd HH:mm)"));
}

void removeCopy(const QString& copy) {
    QFile::remove(copy);
    QFile::remove(originOf(copy));
}

} // namespace

Recovery::Recovery(Workspace& workspace)
    : m_workspace(workspace),
      m_root(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + QStringLiteral("/recovery")),
      m_folder(m_root.filePath(QUuid::createUuid().toString(QUuid::Id128))),
      m_lock(m_folder.path() + QStringLiteral(".lock")) {
    m_writer.setMaxThreadCount(1);
    m_soon.setSingleShot(true);
    m_soon.setInterval(delayMilliseconds);
    connect(&m_soon, &QTimer::timeout, this, &Recovery::update);
    // Further changes do not put it off, or steady work would never be kept.
    const auto schedule = [this] {
        if (!m_soon.isActive())
            m_soon.start();
    };
    connect(&workspace, &Workspace::historyChanged, this, schedule);
    connect(&workspace.typing, &Typing::changed, this, schedule);
    connect(&workspace, &Workspace::documentsChanged, this, schedule);
    connect(&workspace, &Workspace::documentsChanged, this, [this] {
        for (Document* document : m_workspace.everything())
            if (!document->isModified())
                forget(*document);
    });
    connect(&workspace, &Workspace::aboutToClose, this, &Recovery::forget);
    beforeTermination(this, [this] {
        m_workspace.finishInput();
        m_writer.waitForDone();
        update();
        m_writer.waitForDone();
        QSettings().sync();
    });
}

Recovery::~Recovery() {
    m_writer.waitForDone();
    if (m_lock.isLocked() && std::uncaught_exceptions() == 0)
        m_folder.removeRecursively();
}

bool Recovery::claimFolder() {
    // The lock comes first, so that no other program ever sees the folder without it. Unsaved work is private.
    if (!m_root.mkpath(QStringLiteral(".")) || !(m_lock.isLocked() || m_lock.tryLock()))
        return false;
    return m_folder.exists() ||
           m_root.mkdir(m_folder.dirName(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

void Recovery::forget(const Document& document) {
    if (m_copies.contains(&document))
        m_writer.start([file = m_copies.take(&document).file] { removeCopy(file); });
}

void Recovery::update() {
    if (m_writer.activeThreadCount() > 0)
        return m_soon.start();
    for (Document* document : m_workspace.everything()) {
        const bool typedIn =
            m_workspace.typing.isPending() && (document == &m_workspace.current() || document == m_workspace.pack());
        if (!typedIn && document->isModified() && m_copies.value(document).revision == document->revision())
            continue;
        const Document::Snapshot snapshot =
            typedIn || document->isModified() ? m_workspace.snapshotOf(*document) : Document::Snapshot{};
        if (!document->isModified() && !snapshot.hasDraft) {
            forget(*document);
            continue;
        }

        claimFolder();
        Copy& copy = m_copies[document];
        if (copy.file.isEmpty())
            copy.file = m_folder.filePath(QStringLiteral("%1.json").arg(++m_filesMade));
        // What is copied in mid-drag or mid-word is not that revision.
        copy.revision = m_workspace.current().isPreviewing() || snapshot.hasDraft ? 0 : document->revision();
        m_writer.start(
            [this, file = copy.file, origin = Origin{document->title().simplified(), document->file}, snapshot] {
                try {
                    if (const QDir folder = QFileInfo(file).dir(); !folder.exists(versionFile))
                        markVersion(folder);
                    writeBytes(originOf(file),
                               origin.title.toUtf8() + '\n' + origin.link.stamp + '\n' + origin.link.path.toUtf8());
                    writeBytes(file, snapshot.bytes());
                } catch (const std::exception& error) {
                    QMetaObject::invokeMethod(this, [this, cause = causeOf(error)] {
                        for (Copy& stale : m_copies)
                            stale.revision = 0;
                        Q_EMIT m_workspace.statusMessage(Tr::tr("No recovery copy could be kept: %1").arg(cause));
                    });
                }
            });
    }
}

void Recovery::offerLeftovers(QWidget* window, DocumentManager& manager) {
    std::vector<std::unique_ptr<QLockFile>> locks;
    QStringList folders;
    QStringList copies;
    for (const QFileInfo& folder : m_root.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        QLockFile& lock = *locks.emplace_back(std::make_unique<QLockFile>(folder.filePath() + QStringLiteral(".lock")));
        // A lock is stale only when its program is gone, however old it is. Whatever the file says, the system lets it
        // be removed only if no program holds it.
        lock.setStaleLockTime(0);
        if (!lock.tryLock() && !(lock.removeStaleLockFile() && lock.tryLock()))
            continue;
        // A newer Kekkai's work is left for it.
        QDir found(folder.filePath());
        const int version = versionOf(found);
        const auto migrate = [&] {
            recoveryFormat.migrate(found, version);
            markVersion(found);
        };
        if (version > recoveryFormat.version() ||
            (version < recoveryFormat.version() &&
             !attempt(window, Tr::tr("Unsaved work could not be restored."), migrate)))
            continue;
        folders << folder.filePath();
        for (const QFileInfo& copy : found.entryInfoList({QStringLiteral("*.json")}))
            copies << copy.filePath();
    }
    QStringList names;
    attempt(window, Tr::tr("Unsaved work could not be restored."), [&] {
        for (const QString& copy : std::as_const(copies))
            names << lineFor(copy);
    });
    constexpr int mostListed = 12;
    if (names.size() > mostListed)
        names = names.first(mostListed) << Tr::tr("…and %1 more").arg(names.size() - mostListed);
    auto answer = QMessageBox::DestructiveRole;
    if (!copies.empty())
        answer = ask(window, Tr::tr("Kekkai was not closed properly. Restore this unsaved work?"), names.join(u'\n'),
                     {{Tr::tr("Restore"), QMessageBox::AcceptRole},
                      {Tr::tr("Discard"), QMessageBox::DestructiveRole},
                      {Tr::tr("Ask Next Time"), QMessageBox::RejectRole}});
    if (answer == QMessageBox::RejectRole)
        return;
    bool restored = true;
    for (const QString& copy : answer == QMessageBox::AcceptRole ? copies : QStringList()) {
        bool adoptedIt = false;
        attempt(window, Tr::tr("Unsaved work could not be restored."), [&] {
            const Document& document = manager.restore(copy, readOrigin(copy).link);
            // The old copy becomes this program's own, so that there is no moment without one.
            const QString adopted = m_folder.filePath(QStringLiteral("%1.json").arg(++m_filesMade));
            if (!claimFolder())
                return;
            markVersion(m_folder);
            adoptedIt = QFile::rename(copy, adopted);
            if (!adoptedIt)
                return;
            m_copies[&document].file = adopted;
            QFile::rename(originOf(copy), originOf(adopted));
        });
        restored = restored && adoptedIt;
    }
    for (const QString& folder : std::as_const(folders))
        if (restored)
            QDir(folder).removeRecursively();
}

} // namespace kekkai
