#include "start_screen.h"

#include "icons.h"
#include "menu_parts.h"
#include "pictures.h"
#include "play_words.h"
#include "ranking/ranking.h"
#include "retranslate.h"
#include "settings.h"

#include <QBoxLayout>
#include <QPainter>
#include <QShowEvent>

namespace kekkai {

namespace {

constexpr QSize thumbnailSize(152, 114);

QString anonymous() {
    return Tr::tr("Anonymous");
}

} // namespace

StartScreen::StartScreen(std::vector<Game> games) : m_games(std::move(games)), m_note(plainLabel()) {
    m_name->setObjectName(QStringLiteral("name"));
    m_name->setMaxLength(longestName);
    m_name->setText(settings::playerName.get());
    m_levels->setObjectName(QStringLiteral("levels"));
    m_levels->setViewMode(QListView::IconMode);
    m_levels->setMovement(QListView::Static);
    m_levels->setResizeMode(QListView::Adjust);
    m_levels->setIconSize(thumbnailSize);
    m_levels->setGridSize(thumbnailSize + QSize(20, 36));
    m_levels->setUniformItemSizes(true);
    m_note->setObjectName(QStringLiteral("note"));
    m_note->setAlignment(Qt::AlignCenter);

    const auto play = [this] { Q_EMIT playRequested(std::max(0, m_levels->currentRow())); };
    QPushButton* playButton = menuButton(Tr::later("Play"), play);
    playButton->setObjectName(QStringLiteral("primary"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(playButton, 2);
    buttons->addWidget(menuButton(Tr::later("Ranking"), [this] { Q_EMIT rankingRequested(); }), 1);
    buttons->addWidget(menuButton(Tr::later("Settings"), [this] { Q_EMIT settingsRequested(); }), 1);
    buttons->addWidget(menuButton(Tr::later("Quit"), [this] { window()->close(); }), 1);
    auto* column = new QVBoxLayout;
    column->setSpacing(12);
    column->addStretch();
    column->addLayout(makeTitle());
    column->addLayout(makePackButtons());
    column->addWidget(m_levels, 100);
    column->addWidget(m_note);
    column->addLayout(buttons);
    column->addStretch();
    m_levels->setMaximumHeight(2 * m_levels->gridSize().height() + 24);
    centreIn(this, column, 5 * m_levels->gridSize().width() + 64);
    setFocusProxy(m_levels);
    QWidget* previous = m_name;
    for (QAbstractButton* button : m_packs.buttons())
        setTabOrder(std::exchange(previous, button), button);
    setTabOrder(previous, m_levels);
    previous = m_levels;
    for (int i = 0; i < buttons->count(); ++i)
        setTabOrder(std::exchange(previous, buttons->itemAt(i)->widget()), buttons->itemAt(i)->widget());

    connect(m_name, &QLineEdit::textEdited, this, [](const QString& name) { settings::playerName.set(name); });
    connect(m_name, &QLineEdit::returnPressed, m_levels, qOverload<>(&QWidget::setFocus));
    connect(m_levels, &QListWidget::activated, this, play);
    connect(m_levels, &QListWidget::currentRowChanged, this, &StartScreen::showInstructions);
    connect(&m_packs, &QButtonGroup::idToggled, this, &StartScreen::listLevels);
    onLanguage(this, [this] {
        m_name->setPlaceholderText(anonymous());
        m_name->setAccessibleName(Tr::tr("Your name"));
        m_levels->setAccessibleName(Tr::tr("Levels"));
        listLevels();
    });
}

QLayout* StartScreen::makeTitle() {
    auto* emblem = new QLabel;
    emblem->setPixmap(icon(Icon::Application).pixmap(QSize(72, 72), devicePixelRatioF()));
    auto* title = new QLabel(QStringLiteral("Kekkai 結界"));
    title->setObjectName(QStringLiteral("title"));
    m_name->setFixedWidth(220);
    auto* row = new QHBoxLayout;
    row->addWidget(emblem);
    row->addWidget(title, 1);
    row->addWidget(plainLabel(Tr::later("Your name")));
    row->addWidget(m_name);
    return row;
}

QLayout* StartScreen::makePackButtons() {
    auto* row = new QHBoxLayout;
    for (const Game& listed : m_games) {
        auto* button = new QPushButton;
        button->setObjectName(listed.key);
        button->setCheckable(true);
        button->setChecked(m_packs.buttons().empty());
        // Tab reaches the chosen pack, and the arrow keys choose another.
        const auto takeTabIfChosen = [button] {
            button->setFocusPolicy(button->isChecked() ? Qt::StrongFocus : Qt::ClickFocus);
        };
        button->setAutoExclusive(true);
        connect(button, &QPushButton::toggled, button, takeTabIfChosen);
        takeTabIfChosen();
        button->setAutoDefault(true);
        onLanguage(button, [button, &listed] { button->setText(plainMenuText(shown(listed.pack->name).left(60))); });
        m_packs.addButton(button, static_cast<int>(m_packs.buttons().size()));
        row->addWidget(button);
    }
    return row;
}

QString StartScreen::playerName() const {
    return m_name->text().simplified().isEmpty() ? anonymous() : m_name->text().simplified();
}

QIcon StartScreen::thumbnail(int level) {
    const Level& shownLevel = *game().pack->levels[level].level;
    QIcon& cached = m_thumbnails[&shownLevel];
    if (!cached.isNull())
        return cached;
    QPixmap card(thumbnailSize * 2);
    card.fill(Qt::transparent);
    const QImage picture = pictureOf(shownLevel, card.size(), game().pack.get());
    QPainter(&card).drawImage((card.width() - picture.width()) / 2, (card.height() - picture.height()) / 2, picture);
    cached.addPixmap(card);
    cached.addPixmap(card, QIcon::Selected);
    return cached;
}

void StartScreen::listLevels() {
    const Pack& pack = *game().pack;
    const int unlocked = std::clamp(settings::unlocked(game().key).get(), 1, static_cast<int>(pack.levels.size()));
    QPixmap lock(thumbnailSize * 2);
    lock.fill(Qt::transparent);
    {
        QPainter painter(&lock);
        icon(Icon::Locked).paint(&painter, lock.rect().adjusted(0, 80, 0, -80), Qt::AlignCenter, QIcon::Disabled);
    }
    m_levels->setCurrentRow(-1);
    m_levels->clear();
    for (int level = 0; level < std::ssize(pack.levels); ++level) {
        const QString label = QStringLiteral("%1  %2").arg(
            QString::number(level + 1), shown(pack.levels[level].level->header.name).simplified().left(60));
        auto* item = new QListWidgetItem(level < unlocked ? thumbnail(level) : QIcon(lock), label, m_levels);
        item->setSizeHint(m_levels->gridSize() - QSize(6, 4));
        if (level >= unlocked)
            item->setFlags({});
    }
    m_levels->setCurrentRow(unlocked - 1);
}

void StartScreen::showInstructions() {
    if (m_levels->currentRow() < 0 || m_levels->currentRow() >= std::ssize(game().pack->levels))
        return;
    const Pack& pack = *game().pack;
    const ModeWords words = wordsFor(pack.levels[m_levels->currentRow()].level->header.mode);
    const QString byline = pack.author.isEmpty()
                               ? QString()
                               : Tr::tr("By %1").arg(pack.author.simplified().left(60)) + QStringLiteral(" · ");
    m_note->setText(byline + words.aim.text() + u'\n' + words.gameKeys.text());
}

void StartScreen::showEvent(QShowEvent* event) {
    if (!event->spontaneous())
        listLevels();
}

} // namespace kekkai
