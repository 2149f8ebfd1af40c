#pragma once

#include "vec.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace kekkai {

/// Headless Chromium with a profile of its own and no network, driven through its debugging pipe.
class Browser {
public:
    enum class Touch { Start, Move, End };

    static bool isInstalled();
    Browser();
    ~Browser();
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;

    /// A command of the DevTools protocol. Gives its result.
    QJsonObject call(const QString& method, const QJsonObject& parameters = {});
    /// Awaits a promise. What it throws comes back as a string.
    QJsonValue run(const QString& script);
    [[nodiscard]] bool waitsFor(const QString& condition);
    /// Runs in each page from now on, before the page's own.
    void inject(const QString& script);
    void setScreen(QSize size, double ratio = 1, bool isPhone = false);
    /// Gives whether `kekkai.ready` came.
    [[nodiscard]] bool opens(const QString& path);
    /// By its code, such as "ArrowUp" or "KeyW".
    void setKey(const QString& code, bool isDown);
    void setMouse(Vec2 at, bool isDown);
    /// The fingers that are down, or for End, those that lift, by their numbers.
    void touch(Touch phase, const std::map<int, Vec2>& fingers);
    QImage screenshot();

    QString downloads() const { return m_folder.filePath(QStringLiteral("downloads")); }
    QStringList requests; ///< Every address that a page has asked for.
    QStringList errors;   ///< Exceptions, and what the browser logged against a page.

private:
    void note(const QJsonObject& event);

    QTemporaryDir m_folder;
    QProcess m_process;
    QByteArray m_unread;
    QString m_session;
    int m_calls = 0;
};

} // namespace kekkai
