#include "fresh_home.h"

#include "language.h"

#include <QFileInfo>
#include <QProcess>
#include <QSettings>

#include <filesystem>

namespace kekkai {

FreshHome::FreshHome() {
    qputenv("XDG_CONFIG_HOME", path("config").toUtf8());
    qputenv("XDG_DATA_HOME", path("data").toUtf8());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, path("config"));
    // Tiled, as a peer, would otherwise go online as it starts.
    QSettings tiled(QSettings::NativeFormat, QSettings::UserScope, "mapeditor.org", "tiled");
    tiled.setValue("Install/CheckForUpdates", false);
    tiled.setValue("Install/DisplayNews", false);
    showIn(Language::English);
}

QString FreshHome::copy(const QString& data, const QString& name) const {
    const QFileInfo source(KEKKAI_SOURCE_DIR "/tests/data/" + data);
    const QFileInfo target(path(name.isEmpty() ? source.fileName() : name));
    QDir().mkpath(target.path());
    std::filesystem::copy(source.filesystemFilePath(), target.filesystemFilePath(),
                          std::filesystem::copy_options::recursive);
    return target.filePath();
}

FreshHome::Result FreshHome::kekkai(const QString& arguments, const QString& before) const {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE"})
        environment.remove(name);
    environment.insert("LC_ALL", "C.UTF-8");
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(path(""));
    process.start("sh",
                  {"-c", "ulimit -c 0; ulimit -d 1000000\n" + before + "\nexec \"$0\" " + arguments, KEKKAI_PROGRAM});
    process.waitForFinished(120000);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace kekkai
