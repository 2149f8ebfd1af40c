#include "endings_page.h"

#include "icon_button.h"
#include "pack_exits.h"
#include "retranslate.h"

namespace kekkai {

EndingsPage::EndingsPage(Workspace& workspace) : m_workspace(workspace) {
    // The ending that a pack has without saying so becomes one of its own as soon as it is edited.
    const auto chosen = [this](Pack& pack) {
        if (pack.endings.empty())
            pack.endings.push_back({PackExits(pack).idOf({})});
        return &pack.endings[std::clamp<int>(m_chooser->currentIndex(), 0, static_cast<int>(pack.endings.size()) - 1)];
    };
    m_form = new PackForm(workspace, [chosen](PackForm& form) {
        for (const auto& field : endingFields())
            if (field.listed != Listed::Never)
                form.addRow<Pack::Ending>(field, chosen, "ending");
    });
    m_chooser->setObjectName(QStringLiteral("endings"));
    m_chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    describe(m_chooser, Tr::later("Endings"));
    auto* row = new QHBoxLayout;
    row->addWidget(m_chooser, 1);
    addIconButton(row, Icon::Add, Tr::later("Add an ending"), [=, this] {
        m_workspace.pack()->edit(Tr::later("Add to the Pack"), [&](Pack& pack) {
            chosen(pack);
            pack.endings.emplace_back();
        });
        present();
        choose(m_chooser->count() - 1);
    });
    m_remove = addIconButton(row, Icon::Remove, Tr::later("Remove the ending"), [this] {
        m_workspace.takeOutOfPack({Destination::Kind::Ending, m_chooser->currentIndex()});
        present();
    });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->addLayout(row);
    column->addWidget(m_form);
    column->addStretch();
    connect(m_chooser, &QComboBox::activated, this, &EndingsPage::present);
}

void EndingsPage::present() {
    const Pack& pack = m_workspace.pack()->pack();
    const PackExits exits(pack);
    const int chosen = m_chooser->currentIndex();
    m_chooser->clear();
    for (const Destination place : exits.places())
        if (!place.isLevel())
            m_chooser->addItem(exits.titleOf(place));
    m_chooser->setCurrentIndex(std::clamp(chosen, 0, m_chooser->count() - 1));
    m_remove->setEnabled(!pack.endings.empty());
    m_form->present();
}

} // namespace kekkai
