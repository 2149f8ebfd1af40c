#include "pack_panel.h"

#include "dialogs.h"
#include "files.h"
#include "pack_json.h"
#include "retranslate.h"

#include <QFormLayout>
#include <QPushButton>

namespace kekkai {

PackPanel::PackPanel(Workspace& workspace, std::function<bool(const QDir&)> saveInto)
    : Panel(workspace), m_saveInto(std::move(saveInto)), m_pages(new QStackedLayout(this)) {
    m_pages->addWidget(makeInvitation());
    m_pages->addWidget(makeEditor());
    refreshOn({&Workspace::packChanged, &Workspace::documentsChanged});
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
    QVBoxLayout* column = columnIn(page);
    FieldLink link;
    link.typing = &m_workspace.typing;
    link.alter = [this](const FieldLink::Alter& alter, FieldLink::How) {
        change({Tr::later("Change the Pack"), Tr::later("Name")},
               [&](Pack& pack) { pack.name = std::get<Text>(alter(pack.name)); });
    };
    link.done = [] {};
    m_name = makeFieldEditor({"packName", Tr::later("Name"), Text{}}, link);
    delete m_name.label;
    m_loop = labelled<QCheckBox>(Tr::later("Loop"));
    describe(m_author, Tr::later("Author"));
    describe(m_list, Tr::later("The pack's levels. Double-click one to edit it."));
    m_author->setObjectName(QStringLiteral("packAuthor"));
    m_list->setObjectName(QStringLiteral("packLevels"));
    m_list->setMinimumHeight(48);
    auto* byline = new QHBoxLayout;
    byline->addWidget(m_author);
    byline->addWidget(m_loop);
    auto* form = new QFormLayout;
    form->setVerticalSpacing(4);
    form->addRow(plainLabel(Tr::later("Name")), m_name.control);
    form->addRow(plainLabel(Tr::later("Author")), byline);
    column->addLayout(form);
    column->addWidget(m_list, 1);

    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    column->addLayout(row);
    addIconButton(row, Icon::Add, Tr::later("Add the current level"), [this] { addCurrentLevel(); });
    addIconButton(row, Icon::Open, Tr::later("Add level files…"), [this] { addFiles(); });
    auto* exportButton = labelled<QPushButton>(Tr::later("Export…"));
    m_needLevels = {
        addIconButton(row, Icon::Relink, Tr::later("Relink the level to another file…"), [this] { relinkLevel(); }),
        addIconButton(row, Icon::Remove, Tr::later("Take the level out of the pack"), [this] { removeLevel(); }),
        addIconButton(row, Icon::Up, Tr::later("Play it earlier"), [this] { moveLevel(-1); }),
        addIconButton(row, Icon::Down, Tr::later("Play it later"), [this] { moveLevel(1); }),
        addIconButton(row, Icon::Play, Tr::later("Play the pack from this level"), [this] { play(); }),
        exportButton};
    row->addStretch();
    row->addWidget(exportButton);

    connect(exportButton, &QPushButton::clicked, this, &PackPanel::exportPack);
    connect(m_author, &Entry::submitted, this, [this](const QString& text) {
        change({Tr::later("Change the Pack"), Tr::later("Author")}, [&](Pack& pack) { pack.author = text; });
    });
    connect(m_loop, &QCheckBox::clicked, this, [this](bool on) {
        change({Tr::later("Change the Pack"), Tr::later("Loop")}, [&](Pack& pack) { pack.loop = on; });
    });
    connect(m_list, &QListWidget::activated, this, [this](const QModelIndex& index) { openLevel(index.row()); });
    return page;
}

void PackPanel::refresh() {
    m_pages->setCurrentIndex(m_workspace.pack() ? 1 : 0);
    if (!m_workspace.pack())
        return;
    const Pack& pack = packDocument().pack();
    m_name.present(std::array{Value(pack.name)});
    m_author->present(pack.author);
    m_loop->setChecked(pack.loop);
    const int row = m_list->currentRow();
    m_list->clear();
    for (const Pack::Entry& entry : pack.levels) {
        const QString path = packDocument().pathOf(m_list->count());
        const LevelDocument* open = m_workspace.documentAt(path);
        const Level* level = open ? &open->level() : entry.level.get();
        QString name = level && !shown(level->header.name).isEmpty() ? shown(level->header.name) : entry.path;
        if (!level)
            name = (QFileInfo::exists(path) ? Tr::tr("%1 (cannot be read)") : Tr::tr("%1 (missing)")).arg(name);
        auto* item =
            new QListWidgetItem(QStringLiteral("%1.  %2").arg(QString::number(m_list->count() + 1), name), m_list);
        if (!level) {
            item->setIcon(icon(Icon::Error));
            item->setToolTip(plainToolTip(entry.fault));
        }
    }

    m_list->setCurrentRow(std::min(std::max(row, 0), m_list->count() - 1));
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
    change(Tr::later("Add to the Pack"), [&](Pack& pack) {
        pack.levels.push_back({*path, std::make_shared<const Level>(document().level())});
    });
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
            change(Tr::later("Add to the Pack"), [&](Pack& pack) { pack.levels.push_back(*entry); });
}

void PackPanel::relinkLevel() {
    const int row = m_list->currentRow();
    if (packDocument().pathOf(row).isEmpty())
        return void(Q_EMIT m_workspace.statusMessage(Tr::tr("This level is stored inside the pack.")));
    const QString file =
        askOpenPath(this, Tr::tr("Open"), packDocument().folder().path(), Tr::tr("Kekkai levels (*.json)"));
    if (const auto entry = file.isEmpty() ? std::nullopt : entryFor(file))
        change(Tr::later("Relink a Level"), [&](Pack& pack) { pack.levels[row] = *entry; });
}

void PackPanel::removeLevel() {
    const int row = m_list->currentRow();
    change(Tr::later("Take out of the Pack"), [&](Pack& pack) { pack.levels.erase(pack.levels.begin() + row); });
}

void PackPanel::moveLevel(int by) {
    const int row = m_list->currentRow();
    if (row + by < 0 || row + by >= m_list->count())
        return;
    change(Tr::later("Reorder the Pack"), [&](Pack& pack) { std::swap(pack.levels[row], pack.levels[row + by]); });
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
    attempt(this, Tr::tr("The pack could not be played."),
            [&] { Q_EMIT playRequested(m_workspace.livePack(), m_list->currentRow()); });
}

void PackPanel::exportPack() {
    m_workspace.finishInput();
    const PackDocument& open = packDocument();
    const QString suggestion =
        open.folder().filePath(QFileInfo(open.file.path).completeBaseName() + QStringLiteral("-game.json"));
    const QString path =
        askSavePath(this, Tr::tr("Export the Game as One File"), suggestion, Tr::tr("Kekkai packs (*.json)"));
    if (path.isEmpty())
        return;
    attempt(this, Tr::tr("The export failed."), [&] {
        const QStringList warnings = kekkai::exportPack(m_workspace.livePack(), path, m_workspace.sources());
        if (!warnings.empty())
            tell(this, Tr::tr("The game was exported, but some of its pictures or sounds will not play."),
                 warnings.mid(0, 12).join(u'\n'));
        Q_EMIT m_workspace.statusMessage(
            Tr::tr("Exported. A friend can play it with: kekkai play %1").arg(QFileInfo(path).fileName()));
    });
}

} // namespace kekkai
