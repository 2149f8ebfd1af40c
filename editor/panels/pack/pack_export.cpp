#include "pack_export.h"

#include "background_job.h"
#include "decoding.h"
#include "dialogs.h"
#include "files.h"
#include "pack/check_pack.h"
#include "pack_exits.h"
#include "retranslate.h"
#include "web/web_page.h"

#include <QDesktopServices>
#include <QProgressBar>
#include <QProgressDialog>
#include <QTemporaryDir>
#include <QTimer>
#include <QUrl>

namespace kekkai {

namespace {

/// Nothing, if the user cancels.
std::optional<PackReport> prove(QWidget* parent, const std::shared_ptr<const Pack>& pack) {
    constexpr double solverSeconds = 10;
    const PackExits exits(*pack);
    const int count = static_cast<int>(pack->levels.size());
    QProgressDialog dialog({}, Tr::tr("Cancel"), 0, count, parent);
    dialog.setWindowTitle(Tr::tr("Export"));
    dialog.setLabel(plainLabel());
    dialog.setMinimumWidth(360);
    std::optional<PackReport> report;
    QString failure;
    BackgroundJob job;
    const auto showProgress = [&] {
        dialog.setLabelText(Tr::tr("Proving %1…").arg(exits.titleOf({Destination::Kind::Level, job.level()})));
        dialog.findChild<QProgressBar*>()->setValue(job.level());
    };
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, &dialog, showProgress);
    QObject::connect(&job, &BackgroundJob::failed, &dialog, [&](const QString& cause) {
        failure = cause;
        dialog.reject();
    });
    job.start([pack](Progress& progress) { return PackChecker(faultInFile, solverSeconds).check(pack, progress); },
              [&](PackReport found) {
                  report = std::move(found);
                  dialog.accept();
              });
    timer.start(50);
    showProgress();
    runDialog(dialog);
    refuseIf(failure.isEmpty() ? std::nullopt : std::optional(failure));
    return report;
}

bool mayGoOn(QWidget* parent, const Pack& pack, const PackReport& report) {
    constexpr int mostLines = 10;
    QStringList lines;
    for (const PackReport::Finding& finding : report.findings)
        lines << finding.textIn(pack);
    if (lines.size() > mostLines)
        lines = lines.mid(0, mostLines) << Tr::tr("The pack's map lists %1 more.").arg(lines.size() - mostLines);
    if (lines.empty())
        return true;
    return ask(parent,
               report.hasErrors() ? Tr::tr("The game has errors. Nothing has been written.")
                                  : Tr::tr("The game has warnings. Nothing has been written yet."),
               lines.join(u'\n'),
               {{Tr::tr("Cancel"), QMessageBox::RejectRole},
                {Tr::tr("Export Anyway"), QMessageBox::DestructiveRole}}) == QMessageBox::DestructiveRole;
}

void exportProven(QWidget* parent, Workspace& workspace, const std::function<Pack()>& game, const QString& path) {
    if (path.isEmpty())
        return;
    attempt(parent, Tr::tr("The export failed."), [&] {
        const auto pack = std::make_shared<const Pack>(game());
        const PackExport ready(*pack, path, workspace.sources());
        if (const std::optional<PackReport> report = prove(parent, pack); !report || !mayGoOn(parent, *pack, *report))
            return;
        ready.write();
        const QString success = path.endsWith(u".html", Qt::CaseInsensitive)
                                    ? Tr::tr("Exported. Send %1 to a friend, or upload it to itch.io.")
                                    : Tr::tr("Exported. A friend can play it with: kekkai play %1");
        Q_EMIT workspace.statusNews(success.arg(QFileInfo(path).fileName()));
    });
}

bool isAboutPack(const Workspace& workspace) {
    const LevelDocument& level = workspace.current();
    return workspace.pack() && (workspace.placeInPack() || (level.isPlaceholder && !level.isModified()));
}

Pack gameOf(const Workspace& workspace) {
    return isAboutPack(workspace) ? workspace.livePack() : Pack::of(workspace.current().committedLevel());
}

} // namespace

void exportOpenPack(QWidget* parent, Workspace& workspace, PackForms forms) {
    workspace.finishInput();
    const PackDocument& open = *workspace.pack();
    QString name = QFileInfo(open.file.path).completeBaseName() + QStringLiteral("-game.json");
    QStringList filters{Tr::tr("Kekkai packs (*.json)")};
    QStringList suffixes{QStringLiteral("json")};
    if (forms == PackForms::PageOrFile && !whyNoWebPage()) {
        name = QStringLiteral("index.html");
        filters.prepend(Tr::tr("Web pages (*.html)"));
        suffixes.prepend(QStringLiteral("html"));
    }
    const QString path = askSavePath(parent, Tr::tr("Export the Game as One File"), open.folder().filePath(name),
                                     filters.join(u";;"), suffixes);
    exportProven(parent, workspace, [&] { return workspace.livePack(); }, path);
}

QString titleOfGame(const Workspace& workspace) {
    return (isAboutPack(workspace) ? workspace.pack()->title() : workspace.current().title()).simplified().left(40);
}

void exportWebPage(QWidget* parent, Workspace& workspace, const QString& besideLevel) {
    const QString suggestion =
        isAboutPack(workspace) ? workspace.pack()->folder().filePath(QStringLiteral("index.html")) : besideLevel;
    const QString path = askSavePath(parent, Tr::tr("Export a Web Page"), suggestion, Tr::tr("Web pages (*.html)"),
                                     {QStringLiteral("html")});
    exportProven(parent, workspace, [&] { return gameOf(workspace); }, path);
}

void playInBrowser(QWidget* parent, Workspace& workspace) {
    attempt(parent, Tr::tr("The game could not be opened in a browser."), [&] {
        static const QTemporaryDir folder;
        if (!folder.isValid())
            throw FileError(folder.errorString());
        const QString path = folder.filePath(QStringLiteral("Kekkai.html"));
        PackExport(gameOf(workspace), path, {}).write();
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path)))
            throw FileError(Tr::tr("No browser was found. The page is at %1").arg(QDir::toNativeSeparators(path)));
    });
}

} // namespace kekkai
