#pragma once

#include "entry.h"
#include "field_editor.h"
#include "panel.h"

#include <QCheckBox>
#include <QListWidget>
#include <QStackedLayout>

namespace kekkai {

/// Puts levels in order as a game, plays it, and exports it as one file.
class PackPanel : public Panel {
    Q_OBJECT

public:
    /// `saveInto` saves the current level in a folder, asking for its name, and gives whether it did.
    PackPanel(Workspace& workspace, std::function<bool(const QDir&)> saveInto);

Q_SIGNALS:
    void createRequested();
    /// With an empty path, asks for one.
    void openRequested(const QString& path);
    void playRequested(const kekkai::Pack& pack, int level);

private:
    void refresh() override;
    QWidget* makeInvitation();
    QWidget* makeEditor();
    PackDocument& packDocument() const { return *m_workspace.pack(); }
    void change(StepName label, const std::function<void(Pack&)>& edit);
    std::optional<QString> pathOfCurrentLevel();
    void addCurrentLevel();
    std::optional<Pack::Entry> entryFor(const QString& file);
    void addFiles();
    void relinkLevel();
    void removeLevel();
    void moveLevel(int by);
    void openLevel(int row);
    void play();
    void exportPack();

    std::function<bool(const QDir&)> m_saveInto;
    QStackedLayout* m_pages;
    FieldEditor m_name;
    Entry* m_author = new Entry(m_workspace.typing);
    QCheckBox* m_loop = nullptr;
    QListWidget* m_list = new QListWidget;
    std::vector<QWidget*> m_needLevels;
};

} // namespace kekkai
