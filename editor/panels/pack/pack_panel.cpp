#include "pack_panel.h"

#include "dialogs.h"
#include "files.h"
#include "pack/check_in_pack.h"
#include "pack_exits.h"
#include "pack_export.h"
#include "pack_json.h"
#include "retranslate.h"

#include <QPushButton>
#include <QScrollArea>

namespace kekkai {

namespace {

QWidget* scrolling(QWidget* content) {
    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins(4, 4, 4, 4);
    column->addWidget(content);
    column->addStretch();
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(sheet);
    return area;
}

/// A new level is as hard as it is alone, wherever it stands.
void append(Pack& pack, Pack::Entry entry) {
    entry.placing.difficulty = entry.level->header.mode == Mode::Enclose ? 1 : 0;
    pack.levels.push_back(std::move(entry));
}

} // namespace

PackPanel::PackPanel(Workspace& workspace, std::function<bool(const QDir&)> saveInto)
    : Panel(workspace), m_saveInto(std::move(saveInto)), m_pages(new QStackedLayout(this)) {
    m_pages->addWidget(makeInvitation());
    m_pages->addWidget(makeEditor());
    refreshOn({&Workspace::packChanged, &Workspace::documentsChanged, &Workspace::historyChanged});
    connect(&workspace, &Workspace::switched, this, [this] { m_followsTab = true; });
    onLanguage(this, [this] { invalidate(); });
}

QWidget* PackPanel::makeInvitation() {
    auto* page = new QWidget;
    QVBoxLayout* column = columnIn(page);
    QLabel* text = plainLabel(Tr::later("A pack is a game: levels in order, kept together in one folder."));
    text->setWordWrap(true);
    auto* create = labelled<QPushButton>(Tr::later("New Pack…"));
    auto* open = labelled<QPushButton>(Tr::later("Open Pack…"));
    connect(create, &QPushButton::clicked, this, &PackPanel::createRequested);
    connect(open, &QPushButton::clicked, this, [this] { Q_EMIT openRequested({}); });
    for (QWidget* widget : std::initializer_list<QWidget*>{text, create, open})
        column->addWidget(widget);
    column->addStretch();
    return page;
}

QWidget* PackPanel::makeEditor() {
    auto* page = new QWidget;
    m_tabs->setObjectName(QStringLiteral("packTabs"));
    m_tabs->setUsesScrollButtons(false);
    m_tabs->setDocumentMode(true);
    for (QWidget* tab : {makeLevelsPage(), scrolling(m_game), scrolling(m_endings)})
        m_tabs->addTab(tab, {});
    m_tabs->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    onLanguage(m_tabs, [this] {
        for (int tab = 0; const QString& title : {Tr::tr("Levels"), Tr::tr("The Game"), Tr::tr("Endings")})
            m_tabs->setTabText(tab++, title);
    });
    auto* mapButton = labelled<QPushButton>(Tr::later("Pack Map"));
    auto* exportButton = labelled<QPushButton>(Tr::later("Export…"));
    m_needLevels.push_back(exportButton);
    auto* foot = new QHBoxLayout;
    foot->addWidget(mapButton);
    foot->addWidget(exportButton);
    QVBoxLayout* column = columnIn(page);
    column->addWidget(m_byline);
    column->addWidget(m_tabs, 1);
    column->addLayout(foot);
    connect(mapButton, &QPushButton::clicked, this, &PackPanel::mapRequested);
    connect(exportButton, &QPushButton::clicked, this,
            [this] { exportOpenPack(this, m_workspace, PackForms::PageOrFile); });
    return page;
}

QWidget* PackPanel::makeLevelsPage() {
    describe(m_list, Tr::later("The pack's levels. Double-click one to edit it."));
    m_list->setObjectName(QStringLiteral("packLevels"));
    m_list->setMinimumHeight(48);
    m_list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    addIconButton(row, Icon::Add, Tr::later("Add the current level"), [this] { addCurrentLevel(); });
    addIconButton(row, Icon::Open, Tr::later("Add level files…"), [this] { addFiles(); });
    m_needLevels = {
        addIconButton(row, Icon::Relink, Tr::later("Relink the level to another file…"), [this] { relinkLevel(); }),
        addIconButton(row, Icon::Remove, Tr::later("Take the level out of the pack"), [this] { removeLevel(); }),
        addIconButton(row, Icon::Up, Tr::later("Play it earlier"), [this] { moveLevel(-1); }),
        addIconButton(row, Icon::Down, Tr::later("Play it later"), [this] { moveLevel(1); }),
        addIconButton(row, Icon::Play, Tr::later("Play the pack from this level"), [this] { play(); }),
        m_placing};
    row->addStretch();
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_list, 1);
    column->addLayout(row);
    column->addWidget(m_placing);
    connect(m_list, &QListWidget::activated, this, [this](const QModelIndex& index) { openLevel(index.row()); });
    connect(m_list, &QListWidget::currentRowChanged, this, [this](int chosen) {
        presentPlacing();
        if (LevelDocument* open = chosen < 0 ? nullptr : m_workspace.documentAt(packDocument().pathOf(chosen)))
            m_workspace.setCurrent(*open);
    });
    QWidget* area = scrolling(page);
    static_cast<QVBoxLayout*>(page->parentWidget()->layout())->setStretch(0, 1);
    return area;
}

void PackPanel::addGameRows(PackForm& form, bool areFirst) {
    for (const auto& field : packFields()) {
        if (field.listed == Listed::Never || (field.key == "name" || field.key == "author") != areFirst)
            continue;
        form.addRow<Pack>(field, [](Pack& pack) { return &pack; });
        if (field.key == "lives")
            form.addNote(Tr::later("With 0, a game has the lives of the level that it begins in."));
    }
}

void PackPanel::addPlacingRows(PackForm& form) {
    m_next = new ExitChooser(m_workspace);
    m_next->setObjectName(QStringLiteral("placingNext"));
    form.addRow(Tr::later("Leads to"), m_next);
    for (const auto& field : placingFields()) {
        const auto chosen = [this, &field](Pack& pack) -> Pack::Placing* {
            const int row = m_list->currentRow();
            if (row < 0 || row >= std::ssize(pack.levels))
                return nullptr;
            const std::shared_ptr<const Level> level =
                field.onlyIn ? m_workspace.shownPack()->levels[row].level : nullptr;
            return !field.onlyIn || (level && level->header.mode == field.onlyIn) ? &pack.levels[row].placing : nullptr;
        };
        if (field.listed != Listed::Never)
            form.addRow<Pack::Placing>(field, chosen, "placing");
    }
}

void PackPanel::presentPlacing() {
    m_placing->present();
    if (const int row = m_list->currentRow(); row >= 0 && row < std::ssize(packDocument().pack().levels))
        m_next->present(row, std::nullopt);
}

void PackPanel::choose(Destination place) {
    catchUp();
    m_tabs->setCurrentIndex(place.isLevel() ? 0 : 2);
    place.isLevel() ? m_list->setCurrentRow(place.index) : m_endings->choose(place.index);
}

void PackPanel::refresh() {
    m_pages->setCurrentIndex(m_workspace.pack() ? 1 : 0);
    if (!m_workspace.pack())
        return;
    const Pack& pack = packDocument().pack();
    m_byline->present();
    m_game->present();
    m_endings->present();
    const QSignalBlocker quiet(m_list);
    const int row =
        (std::exchange(m_followsTab, false) ? m_workspace.placeInPack() : std::nullopt).value_or(m_list->currentRow());
    m_list->clear();
    for (const Pack::Entry& entry : pack.levels) {
        const QString path = packDocument().pathOf(m_list->count());
        const LevelDocument* open = m_workspace.documentAt(path);
        const Level* level = open ? &open->level() : entry.level.get();
        QString name = level && !shown(level->header.name).isEmpty()
                           ? shown(level->header.name).left(60)
                           : (level ? QFileInfo(entry.path).fileName() : entry.path);
        if (!level)
            name = (QFileInfo::exists(path) ? Tr::tr("%1 (cannot be read)") : Tr::tr("%1 (missing)")).arg(name);
        if (entry.placing.secret)
            name = Tr::tr("%1 (secret)").arg(name);
        auto* item =
            new QListWidgetItem(QStringLiteral("%1.  %2").arg(QString::number(m_list->count() + 1), name), m_list);
        if (!level) {
            item->setIcon(icon(Icon::Error));
            item->setToolTip(plainToolTip(entry.fault));
        }
    }

    m_list->setCurrentRow(std::min(std::max(row, 0), m_list->count() - 1));
    presentPlacing();
    for (QWidget* control : m_needLevels)
        control->setEnabled(!pack.levels.empty());
}

void PackPanel::change(StepName label, const std::function<void(Pack&)>& edit) {
    packDocument().edit(label, edit);
    if (!m_workspace.typing.isDryRun())
        catchUp();
}

/// Saves the level in the pack's folder first, if it is not there.
std::optional<QString> PackPanel::pathOfCurrentLevel() {
    const QDir folder = packDocument().folder();
    if (!pathInFolder(folder, document().file.path) && !m_saveInto(folder))
        return std::nullopt;
    auto path = pathInFolder(folder, document().file.path);
    if (!path)
        tell(this, outsidePackMessage(document().title()));
    return path;
}

void PackPanel::addCurrentLevel() {
    const auto path = pathOfCurrentLevel();
    if (!path)
        return;
    change(Tr::later("Add to the Pack"),
           [&](Pack& pack) { append(pack, {*path, std::make_shared<const Level>(document().level())}); });
    m_list->setCurrentRow(m_list->count() - 1);
}

std::optional<Pack::Entry> PackPanel::entryFor(const QString& file) {
    std::optional<Pack::Entry> entry;
    attempt(this, Tr::tr("The file could not be opened."), [&] {
        const auto path = pathInFolder(packDocument().folder(), file);
        if (!path)
            throw FileError(outsidePackMessage(file));
        entry = {*path, std::make_shared<const Level>(loadWith(file, parseLevel).content)};
    });
    return entry;
}

void PackPanel::addFiles() {
    for (const QString& file :
         askOpenPaths(this, Tr::tr("Open"), packDocument().folder().path(), Tr::tr("Kekkai levels (*.json)")))
        if (const auto entry = entryFor(file))
            change(Tr::later("Add to the Pack"), [&](Pack& pack) { append(pack, *entry); });
}

void PackPanel::relinkLevel() {
    const int row = m_list->currentRow();
    if (packDocument().pathOf(row).isEmpty())
        return void(Q_EMIT m_workspace.statusMessage(Tr::tr("This level is stored inside the pack.")));
    const QString file =
        askOpenPath(this, Tr::tr("Open"), packDocument().folder().path(), Tr::tr("Kekkai levels (*.json)"));
    if (const auto entry = file.isEmpty() ? std::nullopt : entryFor(file))
        change(Tr::later("Relink a Level"),
               [&](Pack& pack) { pack.levels[row] = {entry->path, entry->level, {}, pack.levels[row].placing}; });
}

void PackPanel::removeLevel() {
    m_workspace.takeOutOfPack({Destination::Kind::Level, m_list->currentRow()});
    catchUp();
}

void PackPanel::moveLevel(int by) {
    const int row = m_list->currentRow();
    if (row + by < 0 || row + by >= m_list->count())
        return;
    change(Tr::later("Reorder the Pack"), [&](Pack& pack) { swapLevels(pack, row, row + by); });
    m_list->setCurrentRow(row + by);
}

void PackPanel::openLevel(int row) {
    if (const QString path = packDocument().pathOf(row); !path.isEmpty())
        return pathInFolder(packDocument().folder(), path) ? void(Q_EMIT openRequested(path)) : relinkLevel();
    const auto answer =
        ask(this, Tr::tr("This level is stored inside the pack."),
            Tr::tr("To edit it as part of the pack, save it as a file in the pack's folder."),
            {{Tr::tr("Save As…"), QMessageBox::AcceptRole}, {Tr::tr("Cancel"), QMessageBox::RejectRole}});
    if (answer == QMessageBox::RejectRole)
        return;
    LevelDocument& copy = m_workspace.add(*packDocument().pack().levels[row].level);
    if (const auto path = pathOfCurrentLevel())
        change(Tr::later("Relink a Level"), [&](Pack& pack) { pack.levels[row].path = *path; });
    else
        m_workspace.close(copy);
}

void PackPanel::play() {
    m_workspace.finishInput();
    attempt(this, Tr::tr("The pack could not be played."), [&] {
        const auto pack = std::make_shared<const Pack>(m_workspace.livePack());
        refuseUnlessPlayable(*pack);
        Q_EMIT playRequested(*pack, startInPack(pack, m_list->currentRow()));
    });
}

} // namespace kekkai
