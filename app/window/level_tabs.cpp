#include "level_tabs.h"

#include "retranslate.h"

namespace kekkai {

LevelTabs::LevelTabs(Workspace& workspace, DocumentManager& manager) : m_workspace(workspace) {
    setDocumentMode(true);
    setExpanding(false);
    setMovable(true);
    setTabsClosable(true);
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QTabBar::currentChanged, this,
            [this](int index) { m_workspace.setCurrent(*m_workspace.documents()[index]); });
    connect(this, &QTabBar::tabMoved, &workspace, &Workspace::move);
    connect(this, &QTabBar::tabCloseRequested, this,
            [this, &manager](int index) { manager.close(*m_workspace.documents()[index]); });
    connect(&workspace, &Workspace::documentsChanged, this, &LevelTabs::follow);
    connect(&workspace, &Workspace::historyChanged, this, &LevelTabs::follow);
    onLanguage(this, [this] {
        setAccessibleName(Tr::tr("Open levels"));
        follow();
    });
}

void LevelTabs::follow() {
    const QSignalBlocker quiet(this);
    const auto& documents = m_workspace.documents();
    while (count() > std::ssize(documents))
        removeTab(count() - 1);
    while (count() < std::ssize(documents))
        addTab({});
    for (int i = 0; i < count(); ++i) {
        const QString text = plainMenuText(documents[i]->title().simplified()) +
                             (documents[i]->isModified() ? QStringLiteral(" *") : QString());
        if (tabText(i) != text)
            setTabText(i, text);
        setTabToolTip(i, plainToolTip(QDir::toNativeSeparators(documents[i]->file.path)));
    }
    setCurrentIndex(m_workspace.indexOf(m_workspace.current()));
}

} // namespace kekkai
