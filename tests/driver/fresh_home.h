#pragma once

#include <QTemporaryDir>

namespace kekkai {

/// Points the settings and the data folders at a new temporary folder, for this process and its children.
class FreshHome {
public:
    struct Result {
        int status = 0; ///< -1 for a crash.
        QByteArray out;
        QString messages;
    };

    FreshHome();
    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Copies a file or a folder from tests/data, by default under its own name, and gives the copy's path.
    QString copy(const QString& data, const QString& name = {}) const;
    /// Runs the program here, with no display and under a cap on memory. `before` is shell code.
    Result kekkai(const QString& arguments, const QString& before = {}) const;

private:
    QTemporaryDir m_folder;
};

} // namespace kekkai
