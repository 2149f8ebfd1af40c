#include "termination.h"

#include <QGuiApplication>
#include <QSocketNotifier>

#include <array>
#include <csignal>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace kekkai {

#ifdef Q_OS_UNIX

namespace {

constexpr std::array requests{SIGTERM, SIGHUP, SIGINT};

/// A handler may do next to nothing, so it only writes its signal's number here.
std::array<int, 2> signalPipe{-1, -1};

void forward(int number) {
    const auto byte = static_cast<char>(number);
    [[maybe_unused]] const auto written = write(signalPipe[1], &byte, 1);
}

void watchSignals(QObject* owner, const std::function<void()>& lastWords) {
    if (signalPipe[0] < 0 && pipe(signalPipe.data()) != 0)
        return;
    auto* notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, owner);
    QObject::connect(notifier, &QSocketNotifier::activated, owner, [lastWords] {
        char number = 0;
        if (read(signalPipe[0], &number, 1) != 1)
            return;
        lastWords();
        std::raise(number);
    });
    for (const int request : requests) {
        // One that is ignored, as under nohup, stays so. The handler runs once, so a second request ends a hung
        // program.
        struct sigaction action{};
        if (sigaction(request, nullptr, &action) != 0 || action.sa_handler == SIG_IGN)
            continue;
        action.sa_handler = forward;
        action.sa_flags = SA_RESETHAND | SA_RESTART;
        sigaction(request, &action, nullptr);
        QObject::connect(notifier, &QObject::destroyed, [request] { std::signal(request, SIG_DFL); });
    }
}

} // namespace

#endif

void beforeTermination(QObject* owner, const std::function<void()>& lastWords) {
    QObject::connect(qApp, &QGuiApplication::commitDataRequest, owner, lastWords);
#ifdef Q_OS_UNIX
    watchSignals(owner, lastWords);
#endif
}

} // namespace kekkai
