#include "flags_panel.h"

#include "edits/wiring.h"
#include "entry.h"
#include "painter_surface.h"
#include "retranslate.h"
#include "signs.h"

#include <QHeaderView>

namespace kekkai {

namespace {

/// The name as the level has it, since the text may be being edited.
constexpr int flagRole = Qt::UserRole;
constexpr int mostFlagsListed = 2000;

QIcon iconOf(const Sign& sign) {
    return drawnIcon([sign](QPainter& painter) {
        PainterSurface surface(painter);
        drawSign({surface, {iconSide / 2, iconSide / 2}, 1}, sign, iconSide / 3, sign.color);
    });
}

} // namespace

FlagsPanel::FlagsPanel(Workspace& workspace) : Panel(workspace), m_note(plainLabel()) {
    m_list->setObjectName(QStringLiteral("flags"));
    m_list->setColumnCount(3);
    m_list->setItemDelegate(new EntryDelegate(workspace.typing, m_list));
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_note->setForegroundRole(QPalette::PlaceholderText);
    onLanguage(this, [this] {
        m_list->setAccessibleName(Tr::tr("Flags"));
        m_list->setHeaderLabels({Tr::tr("Flag"), Tr::tr("Set by"), Tr::tr("Read by")});
    });
    QVBoxLayout* column = columnIn(this);
    column->addWidget(m_list, 1);
    column->addWidget(m_note);

    connect(m_list, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) { m_list->editItem(item, Name); });
    connect(m_list, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item, int clicked) {
        const FlagUse use = document().flagUses().value(item->data(Name, flagRole).toString());
        if (clicked != Name)
            document().select(clicked == Writers ? use.writers : use.readers);
    });
    connect(m_list, &QTreeWidget::itemChanged, this, &FlagsPanel::takeEdit);
    refreshOn({&Workspace::historyChanged});
}

void FlagsPanel::showLive(std::optional<std::vector<std::string>> flags) {
    if (std::exchange(m_live, std::move(flags)) != m_live)
        invalidate();
}

QString FlagsPanel::namesOf(const std::vector<int>& places) const {
    constexpr size_t mostNamed = 6;
    QStringList names;
    for (const int place : std::span(places).first(std::min(places.size(), mostNamed))) {
        const Actor& actor = document().level().actors[place];
        names << (actor.notes().name.isEmpty() ? QStringLiteral("%1 #%2").arg(actor.label().text()).arg(actor.id)
                                               : actor.notes().name.simplified());
    }
    if (places.size() > mostNamed)
        names << QStringLiteral("+%1").arg(places.size() - mostNamed);
    return names.empty() ? QStringLiteral("—") : names.join(QStringLiteral(", "));
}

void FlagsPanel::refresh() {
    const QSignalBlocker quiet(m_list);
    const FlagUses& uses = document().flagUses();
    const int count = std::min(static_cast<int>(uses.size()), mostFlagsListed);
    while (m_list->topLevelItemCount() > count)
        delete m_list->topLevelItem(count);
    while (m_list->topLevelItemCount() < count)
        m_list->addTopLevelItem(new QTreeWidgetItem);
    auto use = uses.begin();
    for (int row = 0; row < count; ++row, ++use) {
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        const std::string flag = use.key().toStdString();
        const bool on = m_live ? std::ranges::binary_search(*m_live, flag) : document().view.flagsOn.contains(flag);
        item->setFlags((item->flags() | Qt::ItemIsEditable).setFlag(Qt::ItemIsUserCheckable, !m_live));
        if (item->data(Name, flagRole) != use.key())
            item->setIcon(Name, iconOf(Sign::of(flag)));
        item->setData(Name, flagRole, use.key());
        item->setCheckState(Name, on ? Qt::Checked : Qt::Unchecked);
        const std::array texts{use.key(), namesOf(use->writers), namesOf(use->readers)};
        for (const Column column : {Name, Writers, Readers}) {
            item->setText(column, texts[column]);
            item->setToolTip(column, plainToolTip(texts[column]));
        }
    }
    if (uses.empty())
        m_note->setText(Tr::tr("Place a key and a door, and their flag shows here."));
    else if (uses.size() > count)
        m_note->setText(Tr::tr("Only the first %L1 flags are listed.").arg(count));
    else
        m_note->setText(m_live ? Tr::tr("The ticks show the playtest's flags.")
                               : Tr::tr("Tick: preview · Double-click: rename"));
}

void FlagsPanel::takeEdit(const QTreeWidgetItem* item) {
    invalidate();
    const QString flag = item->data(Name, flagRole).toString();
    if (item->text(Name) != flag)
        return renameFlag(document(), flag, item->text(Name));
    if (m_live)
        return;
    if (item->checkState(Name) == Qt::Checked)
        document().view.flagsOn.insert(flag.toStdString());
    else
        document().view.flagsOn.erase(flag.toStdString());
    Q_EMIT m_workspace.viewChanged();
}

} // namespace kekkai
