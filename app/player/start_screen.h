#pragma once

#include "built_in.h"

#include <QButtonGroup>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

namespace kekkai {

/// The player's name, and the choice of pack and level.
class StartScreen : public QWidget {
    Q_OBJECT

public:
    explicit StartScreen(std::vector<Game> games);

    const Game& game() const { return m_games[m_packs.checkedId()]; }
    /// Never empty.
    QString playerName() const;

Q_SIGNALS:
    void playRequested(int level);
    void rankingRequested();
    void settingsRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeTitle();
    QLayout* makePackButtons();
    void listLevels();
    void showInstructions();
    QIcon thumbnail(int level);

    std::vector<Game> m_games;
    QButtonGroup m_packs;
    QLineEdit* m_name = new QLineEdit;
    QListWidget* m_levels = new QListWidget;
    QLabel* m_note;
    QHash<const Level*, QIcon> m_thumbnails;
};

} // namespace kekkai
