#include "browser.h"

#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QThread>
#include <QUrl>

#include <unistd.h>

namespace kekkai {

namespace {

constexpr int patience = 90'000;

} // namespace

bool Browser::isInstalled() {
    return !QStandardPaths::findExecutable("chromium").isEmpty();
}

Browser::Browser() {
    // The pipe is on descriptors 3 and 4.
    QStringList arguments{"-c",
                          R"(exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1)",
                          "chromium",
                          "--headless",
                          "--remote-debugging-pipe",
                          "--disable-gpu",
                          "--disable-quic",
                          "--no-first-run",
                          "--disable-background-networking",
                          "--disable-component-update",
                          "--disable-sync",
                          "--host-resolver-rules=MAP * ~NOTFOUND",
                          "--lang=en-US",
                          "--user-data-dir=" + m_folder.filePath("profile")};
    if (geteuid() == 0)
        arguments << "--no-sandbox";
    m_process.start("sh", arguments);
    call("Browser.setDownloadBehavior", {{"behavior", "allow"}, {"downloadPath", downloads()}});
    const QJsonValue target = call("Target.createTarget", {{"url", "about:blank"}}).value("targetId");
    m_session = call("Target.attachToTarget", {{"targetId", target}, {"flatten", true}}).value("sessionId").toString();
    for (const char* domain : {"Page", "Runtime", "Network", "Log"})
        call(domain + QStringLiteral(".enable"));
    setScreen({800, 500});
}

Browser::~Browser() {
    m_session.clear();
    call("Browser.close");
    m_process.waitForFinished();
}

void Browser::note(const QJsonObject& event) {
    const QJsonValue details = event["params"];
    if (event["method"] == "Network.requestWillBeSent")
        requests << details["request"]["url"].toString();
    if (event["method"] == "Runtime.exceptionThrown" ||
        (event["method"] == "Log.entryAdded" && details["entry"]["level"] == "error") ||
        (event["method"] == "Runtime.consoleAPICalled" && details["type"] != "log"))
        errors << QJsonDocument(details.toObject()).toJson(QJsonDocument::Compact).left(600);
}

QJsonObject Browser::call(const QString& method, const QJsonObject& parameters) {
    QJsonObject command{{"id", ++m_calls}, {"method", method}, {"params", parameters}};
    if (!m_session.isEmpty())
        command["sessionId"] = m_session;
    m_process.write(QJsonDocument(command).toJson(QJsonDocument::Compact) + '\0');
    while (m_unread.contains('\0') || m_process.waitForReadyRead(patience)) {
        m_unread += m_process.readAllStandardOutput();
        const qsizetype end = m_unread.indexOf('\0');
        const QJsonObject message = QJsonDocument::fromJson(m_unread.left(std::max<qsizetype>(0, end))).object();
        m_unread.remove(0, end + 1);
        if (message["id"] == m_calls)
            return message[message.contains("error") ? "error" : "result"].toObject();
        note(message);
    }
    return {{"message", "Chromium did not answer."}};
}

QJsonValue Browser::run(const QString& script) {
    const QJsonObject answer =
        call("Runtime.evaluate", {{"expression", script}, {"awaitPromise", true}, {"returnByValue", true}});
    if (answer.contains("message"))
        return answer["message"];
    return answer["result"][answer.contains("exceptionDetails") ? "description" : "value"];
}

bool Browser::waitsFor(const QString& condition) {
    for (const QDeadlineTimer deadline(patience / 3); !deadline.hasExpired(); QThread::msleep(10))
        if (run("Boolean(" + condition + ")") == true)
            return true;
    qWarning() << "In vain:" << condition << run("JSON.stringify([kekkai.menu(), kekkai.state()])") << errors;
    return false;
}

void Browser::inject(const QString& script) {
    call("Page.addScriptToEvaluateOnNewDocument", {{"source", script}});
}

void Browser::setScreen(QSize size, double ratio, bool isPhone) {
    call("Emulation.setDeviceMetricsOverride",
         {{"width", size.width()}, {"height", size.height()}, {"deviceScaleFactor", ratio}, {"mobile", isPhone}});
    call("Emulation.setTouchEmulationEnabled", {{"enabled", isPhone}, {"maxTouchPoints", 5}});
}

bool Browser::opens(const QString& path) {
    run("window.isOld = true");
    call("Page.navigate", {{"url", QUrl::fromLocalFile(path).toString(QUrl::FullyEncoded)}});
    if (!waitsFor("!window.isOld && window.kekkai"))
        return false;
    const QJsonValue outcome = run("kekkai.ready.then(() => true)");
    if (outcome != true)
        qWarning() << outcome;
    return outcome == true;
}

void Browser::setKey(const QString& code, bool isDown) {
    const QString key = code == "Space" ? " " : (code.startsWith("Key") ? code.right(1).toLower() : code);
    call("Input.dispatchKeyEvent", {{"type", isDown ? "rawKeyDown" : "keyUp"}, {"code", code}, {"key", key}});
}

void Browser::setMouse(Vec2 at, bool isDown) {
    call("Input.dispatchMouseEvent", {{"type", isDown ? "mousePressed" : "mouseReleased"},
                                      {"x", at.x},
                                      {"y", at.y},
                                      {"button", "left"},
                                      {"clickCount", 1}});
}

void Browser::touch(Touch phase, const std::map<int, Vec2>& fingers) {
    constexpr std::array types{"touchStart", "touchMove", "touchEnd"};
    QJsonArray points;
    for (const auto& finger : fingers)
        points << QJsonObject{{"id", finger.first}, {"x", finger.second.x}, {"y", finger.second.y}};
    call("Input.dispatchTouchEvent", {{"type", types.at(static_cast<size_t>(phase))}, {"touchPoints", points}});
}

QImage Browser::screenshot() {
    run("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
    return QImage::fromData(QByteArray::fromBase64(call("Page.captureScreenshot").value("data").toString().toLatin1()));
}

} // namespace kekkai
