#include "measure.h"

#include <QProcess>

#include <ctime>

namespace kekkai {

double cpuMilliseconds(const std::function<void()>& work) {
    const auto now = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
    };
    const double before = now();
    work();
    return now() - before;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

double medianOf(int runs, const std::function<void()>& work, const std::function<void()>& prepare) {
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        if (prepare)
            prepare();
        times.push_back(cpuMilliseconds(work));
    }
    return median(times);
}

ProcessCost costOf(const QStringList& command, int runs) {
    std::vector<double> times;
    std::vector<double> peaks;
    for (int run = 0; run < runs; ++run) {
        // The shell's own timer has milliseconds, and GNU time has the peak memory.
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        process.start("bash",
                      QStringList{"-c", "TIMEFORMAT='%3U %3S'; time /usr/bin/time -q -f '%x %M' \"$@\"", "bash"} +
                          command);
        process.waitForFinished(-1);
        const QByteArray messages = process.readAllStandardError();
        const QByteArrayList words = messages.simplified().split(' ');
        const QByteArrayList last = words.last(4);
        if (last[0].toInt() > 1)
            qFatal("%s failed: %s", qPrintable(command.join(u' ')), messages.constData());
        peaks.push_back(last[1].toDouble() / 1024);
        times.push_back((last[2].toDouble() + last[3].toDouble()) * 1000);
    }
    return {median(times), median(peaks)};
}

QString figure(double value, const char* unit) {
    return (QString::number(value, 'f', value >= 100 ? 0 : (value >= 10 ? 1 : 2)) + u' ' + unit).trimmed();
}

void row(const QStringList& cells) {
    std::puts(qUtf8Printable("| " + cells.join(" | ") + " |"));
    std::fflush(stdout);
}

void table(const QString& title, const QStringList& headings) {
    std::puts(qUtf8Printable("\n" + title + "\n"));
    row(headings);
    row(QStringList(headings.size(), "---"));
}

} // namespace kekkai
