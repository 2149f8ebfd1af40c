#include "designer.h"
#include "measure.h"
#include "widget_style.h"

#include <QApplication>

#include <clocale>

/// usage: bench [NAME...]
int main(int argc, char** argv) {
    using namespace kekkai;
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setOrganizationName("Kekkai");
    const FreshHome home;
    applyWidgetStyle();
    const QStringList wanted = QApplication::arguments().mid(1);
    for (const auto& bench : {std::pair{"physics", &benchPhysics},
                              {"files", &benchFiles},
                              {"window", &benchWindow},
                              {"launch", &benchLaunch},
                              {"analysis", &benchAnalysis},
                              {"survey", &benchSurvey},
                              {"groups", &benchGroups},
                              {"art", &benchArt},
                              {"tiles", &benchTiles},
                              {"game", &benchGame},
                              {"web", &benchWeb},
                              {"wide", &benchWide}})
        if (wanted.empty() || wanted.contains(bench.first))
            bench.second();
}
