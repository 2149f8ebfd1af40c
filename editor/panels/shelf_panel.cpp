#include "shelf_panel.h"

#include "asset_files.h"
#include "disk.h"
#include "edits/adding.h"
#include "entry.h"
#include "icon_button.h"
#include "level_json.h"
#include "level_painter.h"
#include "painter_surface.h"
#include "palette.h"
#include "retranslate.h"
#include "shelf_drag.h"

#include <QDir>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace kekkai {

namespace {

constexpr QSize thumbnailSize(84, 63);

QIcon thumbnailOf(const Level& item, double ratio) {
    const std::vector<Parts> parts = item.parts();
    Box bounds = Box::around(parts.empty() ? Vec2{} : parts.front().centre, 16);
    for (const Parts& actor : parts)
        bounds = bounds.merged(actor.restBounds());
    QImage image(thumbnailSize * ratio, QImage::Format_RGB32);
    image.fill(palette::ground);
    {
        QPainter painter(&image);
        PainterSurface surface(painter, item.files);
        Renderer renderer(surface, Camera::fitting(bounds, {thumbnailSize.width(), thumbnailSize.height()}, 6), ratio);
        paintActors(renderer, parts, {.showsPaths = true});
    }
    image.setDevicePixelRatio(ratio);
    return QPixmap::fromImage(image);
}

} // namespace

void shelveSelection(Workspace& workspace) {
    workspace.finishInput();
    const LevelDocument& document = workspace.current();
    if (document.selection().empty())
        return void(Q_EMIT workspace.statusMessage(Tr::tr("Select what is to go on the shelf.")));
    if (!workspace.pack())
        return void(Q_EMIT workspace.statusMessage(
            Tr::tr("A shelf belongs to a pack. Make or open one in the Pack panel first.")));
    Level item = selectionAsLevel(document);
    item.header.layers.clear();
    for (Actor& actor : item.actors)
        actor.layer = 0;
    try {
        renameFiles(item, placeFilesOf(item, workspace.pack()->folder()));
    } catch (const FileError& error) {
        return void(Q_EMIT workspace.statusMessage(error.message()));
    }
    const Actor& first = document.level().actors[document.selection().front()];
    item.header.name.en = first.notes().name.isEmpty() ? first.label().text() : first.notes().name;
    workspace.pack()->edit(Tr::later("Put on the Shelf"),
                           [&](Pack& pack) { pack.shelf.push_back(std::make_shared<const Level>(item)); });
}

class ShelfPanel::List : public QListWidget {
public:
    explicit List(const ShelfPanel& panel) : m_panel(panel) {}

private:
    QMimeData* mimeData(const QList<QListWidgetItem*>& items) const override {
        return mimeDataOf(*m_panel.m_items[row(items.front())]);
    }
    Qt::DropActions supportedDropActions() const override { return Qt::CopyAction; }

    const ShelfPanel& m_panel;
};

ShelfPanel::ShelfPanel(Workspace& workspace) : Panel(workspace), m_list(new List(*this)) {
    m_list->setObjectName(QStringLiteral("shelf"));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setDragDropMode(QAbstractItemView::DragOnly);
    m_list->setIconSize(thumbnailSize);
    m_list->setGridSize(thumbnailSize + QSize(8, 12 + 2 * fontMetrics().height()));
    m_list->setWordWrap(true);
    m_list->setMinimumHeight(48);
    m_list->setEditTriggers(QAbstractItemView::EditKeyPressed);
    m_list->setItemDelegate(new EntryDelegate(workspace.typing, m_list));
    onLanguage(this, [this] {
        m_list->setAccessibleName(Tr::tr("Shelf"));
        m_items.clear();
    });
    QVBoxLayout* column = columnIn(this);
    column->addWidget(m_list, 1);
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    column->addLayout(row);
    addIconButton(row, Icon::Add, Tr::later("Put the selection on the pack's shelf"),
                  [this] { shelveSelection(m_workspace); });
    m_remove = addIconButton(row, Icon::Remove, Tr::later("Take it off the shelf"), [this] { remove(); });
    QLabel* note = plainLabel(Tr::later("Drag one into the level · F2: rename"));
    note->setForegroundRole(QPalette::PlaceholderText);
    row->addWidget(note, 1);

    connect(m_list, &QListWidget::activated, this,
            [this](const QModelIndex& index) { Q_EMIT placeRequested(*m_items[index.row()]); });
    connect(m_list, &QListWidget::itemChanged, this, &ShelfPanel::rename);
    connect(m_list, &QListWidget::currentRowChanged, this, &ShelfPanel::invalidate);
    refreshOn({&Workspace::packChanged});
}

void ShelfPanel::refresh() {
    if (m_builtIn.empty())
        for (const QFileInfo& file : QDir(QStringLiteral(":/shelf")).entryInfoList())
            m_builtIn.push_back(std::make_shared<const Level>(parseLevel(readBytes(file.filePath())).content));
    auto items = m_workspace.pack() ? m_workspace.pack()->pack().shelf : decltype(m_items)();
    items.insert(items.end(), m_builtIn.begin(), m_builtIn.end());
    if (items != m_items) {
        const QSignalBlocker quiet(m_list);
        m_items = std::move(items);
        m_list->clear();
        for (const auto& level : m_items) {
            auto* item = new QListWidgetItem(thumbnailOf(*level, devicePixelRatioF()), shown(level->header.name));
            item->setFlags(item->flags().setFlag(Qt::ItemIsEditable, isOwn(m_list->count())));
            m_list->addItem(item);
        }
    }
    m_remove->setEnabled(isOwn(m_list->currentRow()));
}

void ShelfPanel::rename(const QListWidgetItem* item) {
    const int row = m_list->row(item);
    if (!isOwn(row))
        return;
    m_workspace.pack()->edit(Tr::later("Rename on the Shelf"), [&](Pack& pack) {
        Level level = *pack.shelf[row];
        level.header.name = {item->text(), {}, {}};
        pack.shelf[row] = std::make_shared<const Level>(std::move(level));
    });
}

void ShelfPanel::remove() {
    catchUp();
    if (const int row = m_list->currentRow(); isOwn(row))
        m_workspace.pack()->edit(Tr::later("Take off the Shelf"),
                                 [&](Pack& pack) { pack.shelf.erase(pack.shelf.begin() + row); });
}

} // namespace kekkai
