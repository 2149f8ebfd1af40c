#pragma once

#include <QStringList>

#include <functional>

namespace kekkai {

/// Of the calling thread, in milliseconds.
double cpuMilliseconds(const std::function<void()>& work);
double median(std::vector<double> values);
/// The median CPU time of `work`. `prepare` runs before each time, and is not counted.
double medianOf(int runs, const std::function<void()>& work, const std::function<void()>& prepare = {});

struct ProcessCost {
    double milliseconds = 0; ///< CPU time, of all its threads.
    double megabytes = 0;    ///< At its peak.
};

/// The medians of a few runs.
ProcessCost costOf(const QStringList& command, int runs = 3);

/// Three significant digits.
QString figure(double value, const char* unit = "ms");
/// Prints a row of a Markdown table.
void row(const QStringList& cells);
void table(const QString& title, const QStringList& headings);

// The benchmarks.
void benchPhysics();
void benchFiles();
void benchWindow();
void benchLaunch();
void benchAnalysis();
void benchSurvey();
void benchGroups();
void benchArt();
void benchTiles();
void benchGame();
void benchWeb();
void benchWide();

} // namespace kekkai
