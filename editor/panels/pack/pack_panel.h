#pragma once

#include "endings_page.h"
#include "exit_chooser.h"
#include "panel.h"

#include <QListWidget>
#include <QStackedLayout>
#include <QTabWidget>

namespace kekkai {

/// Puts levels in order as a game, edits what the game says, plays it, and exports it as one file.
class PackPanel : public Panel {
    Q_OBJECT

public:
    /// `saveInto` saves the current level in a folder, asking for its name, and gives whether it did.
    PackPanel(Workspace& workspace, std::function<bool(const QDir&)> saveInto);

    /// Brings forward the fields of a level or an ending.
    void choose(Destination place);
    void openLevel(int row);

Q_SIGNALS:
    void mapRequested();
    void createRequested();
    /// With an empty path, asks for one.
    void openRequested(const QString& path);
    void playRequested(const kekkai::Pack& pack, const kekkai::Start& start);

private:
    void refresh() override;
    QWidget* makeInvitation();
    QWidget* makeEditor();
    QWidget* makeLevelsPage();
    void addGameRows(PackForm& form, bool areFirst);
    void addPlacingRows(PackForm& form);
    void presentPlacing();
    PackDocument& packDocument() const { return *m_workspace.pack(); }
    void change(StepName label, const std::function<void(Pack&)>& edit);
    std::optional<QString> pathOfCurrentLevel();
    void addCurrentLevel();
    std::optional<Pack::Entry> entryFor(const QString& file);
    void addFiles();
    void relinkLevel();
    void removeLevel();
    void moveLevel(int by);
    void play();

    std::function<bool(const QDir&)> m_saveInto;
    QStackedLayout* m_pages;
    QTabWidget* m_tabs = new QTabWidget;
    PackForm* m_byline = new PackForm(m_workspace, [this](PackForm& form) { addGameRows(form, true); });
    PackForm* m_game = new PackForm(m_workspace, [this](PackForm& form) { addGameRows(form, false); });
    PackForm* m_placing = new PackForm(m_workspace, [this](PackForm& form) { addPlacingRows(form); });
    EndingsPage* m_endings = new EndingsPage(m_workspace);
    ExitChooser* m_next = nullptr;
    QListWidget* m_list = new QListWidget;
    std::vector<QWidget*> m_needLevels;
    bool m_followsTab = false; ///< The current level has changed since the list was shown.
};

} // namespace kekkai
