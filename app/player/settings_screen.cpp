#include "settings_screen.h"

#include "language.h"
#include "menu_parts.h"
#include "retranslate.h"
#include "settings.h"
#include "sound/volume_control.h"

#include <QFormLayout>
#include <QLineEdit>

namespace kekkai {

namespace {

QLayout* makeLanguageButtons() {
    auto* row = new QHBoxLayout;
    for (const Language language : {Language::English, Language::Japanese}) {
        auto* button = new QPushButton(ownName(language).text());
        button->setObjectName(button->text());
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setAutoDefault(true);
        onLanguage(button, [=] { button->setChecked(shownLanguage() == language); });
        QObject::connect(button, &QPushButton::toggled, button, [=](bool on) {
            if (on && shownLanguage() != language)
                chooseLanguage(language);
        });
        row->addWidget(button);
    }
    return row;
}

} // namespace

QWidget* makeSettingsScreen(const std::function<void()>& toggleFullScreen, const std::function<void()>& back) {
    auto* url = new QLineEdit(settings::scoreUrl.get());
    url->setObjectName(QStringLiteral("scoreUrl"));
    describe(url, Tr::later("Score server"));
    onLanguage(url, [=] { url->setPlaceholderText(Tr::tr("None")); });
    QObject::connect(url, &QLineEdit::textEdited, url,
                     [](const QString& text) { settings::scoreUrl.set(text.trimmed()); });
    QLabel* note = plainLabel(Tr::later("If you give an address, your name and score are sent to it after each game."));
    note->setObjectName(QStringLiteral("note"));
    note->setWordWrap(true);

    auto* form = new QFormLayout;
    form->setSpacing(14);
    form->setLabelAlignment(Qt::AlignVCenter);
    const auto addRow = [&](Phrase name, auto* control) {
        QLabel* label = plainLabel(name);
        label->setMinimumHeight(36);
        form->addRow(label, control);
    };
    addRow(Tr::later("Volume"), makeVolumeControl());
    addRow(Tr::later("Language"), makeLanguageButtons());
    addRow(Tr::later("Display"), menuButton(Tr::later("Full Screen On or Off (F11)"), toggleFullScreen));
    addRow(Tr::later("Score server"), url);
    form->addRow(QString(), note);
    auto* column = new QVBoxLayout;
    column->setSpacing(24);
    column->addStretch();
    column->addWidget(heading(Tr::later("Settings")));
    column->addLayout(form);
    QPushButton* leave = menuButton(Tr::later("Back"), back);
    column->addWidget(leave);
    column->addStretch();
    auto* screen = new QWidget;
    centreIn(screen, column, 620);
    screen->setFocusProxy(leave);
    return screen;
}

} // namespace kekkai
