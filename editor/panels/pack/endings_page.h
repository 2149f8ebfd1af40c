#pragma once

#include "pack_form.h"

#include <QComboBox>

namespace kekkai {

/// Lists the open pack's endings, and edits the one that is chosen.
class EndingsPage : public QWidget {
public:
    explicit EndingsPage(Workspace& workspace);

    void present();
    void choose(int ending) { m_chooser->setCurrentIndex(ending), present(); }

private:
    Workspace& m_workspace;
    QComboBox* m_chooser = new QComboBox;
    QWidget* m_remove;
    PackForm* m_form;
};

} // namespace kekkai
