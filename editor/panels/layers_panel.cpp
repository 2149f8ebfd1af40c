#include "layers_panel.h"

#include "edits/layers.h"
#include "entry.h"
#include "retranslate.h"

#include <QHeaderView>

namespace kekkai {

LayersPanel::LayersPanel(Workspace& workspace) : Panel(workspace), m_list(new QTreeWidget) {
    m_list->setObjectName(QStringLiteral("layers"));
    m_list->setColumnCount(3);
    m_list->setItemDelegate(new EntryDelegate(workspace.typing, m_list));
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    onLanguage(this, [this] {
        m_list->setAccessibleName(Tr::tr("Layers"));
        m_list->setHeaderLabels({Tr::tr("Name"), Tr::tr("Show"), Tr::tr("Lock")});
    });
    QVBoxLayout* column = columnIn(this);
    column->addWidget(m_list);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    const auto command = [this](void (*edit)(LevelDocument&, int)) {
        return [this, edit] {
            m_workspace.finishInput();
            edit(document(), document().view.layers.current);
            invalidate();
            catchUp();
        };
    };
    addIconButton(row, Icon::Add, Tr::later("Add Layer"), command([](LevelDocument& level, int) { addLayer(level); }));
    m_remove =
        addIconButton(row, Icon::Remove, Tr::later("Remove the layer, keeping its actors"), command(removeLayer));
    m_raise = addIconButton(row, Icon::Up, Tr::later("Raise the layer"),
                            command([](LevelDocument& level, int layer) { swapLayers(level, layer, layer + 1); }));
    m_lower = addIconButton(row, Icon::Down, Tr::later("Lower the layer"),
                            command([](LevelDocument& level, int layer) { swapLayers(level, layer, layer - 1); }));
    m_moveHere =
        addIconButton(row, Icon::ToLayer, Tr::later("Move the selection to this layer"), command(moveSelectionToLayer));
    addIconButton(row, Icon::Select, Tr::later("Select all that is on this layer"), command(selectLayer));
    row->addStretch();

    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (!item)
            return;
        document().view.layers.current = std::min(layerOf(item), document().level().header.layerCount() - 1);
        enableButtons();
        Q_EMIT m_workspace.viewChanged();
    });
    connect(m_list, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item, int clicked) {
        if (clicked == Name)
            m_list->editItem(item, Name);
    });
    connect(m_list, &QTreeWidget::itemChanged, this, &LayersPanel::takeEdit);
    refreshOn({&Workspace::documentsChanged, &Workspace::historyChanged, &Workspace::selectionChanged});
}

void LayersPanel::refresh() {
    const QSignalBlocker quiet(m_list);
    const int count = document().level().header.layerCount();
    while (m_list->topLevelItemCount() > count)
        delete m_list->topLevelItem(count);
    while (m_list->topLevelItemCount() < count)
        m_list->addTopLevelItem(new QTreeWidgetItem);
    for (int layer = 0; layer < count; ++layer) {
        QTreeWidgetItem* item = m_list->topLevelItem(count - 1 - layer);
        const QString name = document().layerName(layer);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(Name, layerTitle(name));
        item->setCheckState(Visible, document().view.layers.hidden.contains(name) ? Qt::Unchecked : Qt::Checked);
        item->setCheckState(Locked, document().view.layers.locked.contains(name) ? Qt::Checked : Qt::Unchecked);
        if (layer == document().view.layers.current && m_list->currentItem() != item)
            m_list->setCurrentItem(item);
    }
    enableButtons();
}

void LayersPanel::enableButtons() {
    const int count = document().level().header.layerCount();
    m_raise->setEnabled(document().view.layers.current + 1 < count);
    m_lower->setEnabled(document().view.layers.current > 0);
    m_remove->setEnabled(count > 1);
    m_moveHere->setEnabled(count > 1 && !document().selection().empty());
}

void LayersPanel::takeEdit(const QTreeWidgetItem* item, int column) {
    invalidate();
    const int layer = layerOf(item);
    if (layer >= document().level().header.layerCount())
        return;
    if (column == Name)
        return renameLayer(document(), layer, item->text(Name).trimmed());
    QSet<QString>& names = column == Visible ? document().view.layers.hidden : document().view.layers.locked;
    if ((item->checkState(column) == Qt::Checked) == (column == Locked))
        names.insert(document().layerName(layer));
    else
        names.remove(document().layerName(layer));
    document().select(document().selection());
    Q_EMIT m_workspace.viewChanged();
}

} // namespace kekkai
