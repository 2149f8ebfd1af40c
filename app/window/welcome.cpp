#include "welcome.h"

#include "main_window.h"
#include "manual.h"
#include "retranslate.h"

#include <QBoxLayout>
#include <QCommandLinkButton>
#include <QEvent>

namespace kekkai {

Welcome::Welcome(MainWindow& window) : QFrame(&window.canvas()) {
    setFrameShape(QFrame::StyledPanel);
    setAutoFillBackground(true);
    QLabel* heading = plainLabel(Tr::later("Welcome to Kekkai"));
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.6);
    heading->setFont(large);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 16);
    column->addWidget(heading);
    const auto offer = [&](const QIcon& picture, Phrase name, Phrase description, const std::function<void()>& choose) {
        auto* button = labelled<QCommandLinkButton>(name);
        onLanguage(button, [=] { button->setDescription(description.text()); });
        button->setIcon(picture);
        connect(button, &QPushButton::clicked, this, [this, choose, &window] {
            deleteLater();
            window.canvas().setFocus();
            choose();
        });
        column->addWidget(button);
    };
    const auto blank = [&window] { window.manager().openUntitled(Level::fresh(Mode::Field)); };
    offer(icon(Icon::New), Tr::later("A New Level"), Tr::later("An empty canvas, with a player on it"), blank);
    offer(icon(Icon::Open), Tr::later("The Sample"), Tr::later("A small level to take apart"),
          [&window] { window.manager().openUntitled(sampleLevel()); });
    offer(iconNamed(QStringLiteral("text")), Tr::later("The Tutorial"),
          Tr::later("From nothing to a web page, in ten minutes"), [&window, blank] {
              blank();
              showManual(window, QStringLiteral("docs/tutorial"));
          });
    offer(icon(Icon::Play), Tr::later("Play the Game"), Tr::later("A whole game that was made with Kekkai"),
          [&window] { window.openGame(builtInGames()); });

    setFixedWidth(380);
    standInMiddle();
    window.canvas().viewport()->installEventFilter(this);
    connect(&window.workspace(), &Workspace::levelChanged, this, &QObject::deleteLater);
    connect(&window.canvas(), &Canvas::toolChanged, this, &QObject::deleteLater);
    connect(&window.canvas(), &Canvas::escaped, this, &QObject::deleteLater);
    connect(&window.playtest(), &Playtest::stateChanged, this, &QObject::deleteLater);
}

void Welcome::standInMiddle() {
    adjustSize();
    move(parentWidget()->rect().center() - rect().center());
}

bool Welcome::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress)
        deleteLater();
    if (event->type() == QEvent::Resize)
        standInMiddle();
    return false;
}

} // namespace kekkai
