#include "workspace.h"

#include "files.h"
#include "pack_exits.h"
#include "pack_json.h"

namespace kekkai {

Workspace::Workspace() {
    // What was typed for other actors must not land on these.
    connect(this, &Workspace::selectionChanged, &typing, &Typing::discard);
    add(Level::fresh(Mode::Field)).isPlaceholder = true;
}

int Workspace::indexOf(const LevelDocument& document) const {
    return static_cast<int>(
        std::ranges::find_if(m_documents, [&](const auto& open) { return open.get() == &document; }) -
        m_documents.begin());
}

LevelDocument* Workspace::documentAt(const QString& path) const {
    for (const auto& document : m_documents)
        if (document->file.pointsAt(path))
            return document.get();
    return nullptr;
}

LevelDocument& Workspace::add(Level level) {
    LevelDocument& document = *m_documents.emplace_back(std::make_unique<LevelDocument>(std::move(level)));
    const auto whileCurrent = [this, &document](void (Workspace::*signal)()) {
        return [this, &document, signal] {
            if (m_current == &document)
                Q_EMIT(this->*signal)();
        };
    };
    connect(&document, &LevelDocument::changed, this, whileCurrent(&Workspace::levelChanged));
    connect(&document, &LevelDocument::selectionChanged, this, whileCurrent(&Workspace::selectionChanged));
    connect(&document, &LevelDocument::abandoned, this, whileCurrent(&Workspace::interrupted));
    connect(&document.history(), &QUndoStack::indexChanged, this, whileCurrent(&Workspace::historyChanged));
    connect(&document, &LevelDocument::modifiedChanged, this, &Workspace::documentsChanged);
    connect(&document, &LevelDocument::refused, this, &Workspace::statusMessage);
    connect(&document, &LevelDocument::remarked, this, &Workspace::statusNews);
    setCurrent(document);
    return document;
}

void Workspace::setCurrent(LevelDocument& document) {
    if (m_current == &document)
        return;
    if (m_current)
        finishInput();
    Q_EMIT aboutToSwitch();
    m_current = &document;
    for (const auto signal : {&Workspace::switched, &Workspace::documentsChanged, &Workspace::levelChanged,
                              &Workspace::selectionChanged, &Workspace::historyChanged})
        Q_EMIT(this->*signal)();
}

void Workspace::close(LevelDocument& document) {
    if (m_documents.size() == 1)
        add(Level::fresh(Mode::Field)).isPlaceholder = true;
    const int index = indexOf(document);
    if (m_current == &document)
        setCurrent(*m_documents[index > 0 ? index - 1 : 1]);
    Q_EMIT aboutToClose(document);
    m_documents.erase(m_documents.begin() + index);
    Q_EMIT documentsChanged();
}

void Workspace::move(int from, int to) {
    auto moved = std::move(m_documents[from]);
    m_documents.erase(m_documents.begin() + from);
    m_documents.insert(m_documents.begin() + to, std::move(moved));
}

void Workspace::setOptions(const ViewOptions& options) {
    m_options = options;
    Q_EMIT viewChanged();
}

PackDocument& Workspace::setPack(Pack pack, const FileLink& link) {
    finishInput();
    if (m_pack)
        Q_EMIT aboutToClose(*m_pack);
    m_pack = std::make_unique<PackDocument>(std::move(pack), link);
    connect(m_pack.get(), &Document::changed, this, &Workspace::packChanged);
    connect(m_pack.get(), &Document::modifiedChanged, this, &Workspace::documentsChanged);
    connect(&m_pack->history(), &QUndoStack::indexChanged, this, &Workspace::historyChanged);
    for (const auto signal : {&Workspace::packChanged, &Workspace::documentsChanged, &Workspace::historyChanged})
        Q_EMIT(this->*signal)();
    return *m_pack;
}

std::vector<Document*> Workspace::everything() const {
    std::vector<Document*> all;
    all.reserve(m_documents.size() + 1);
    for (const auto& document : m_documents)
        all.push_back(document.get());
    if (m_pack)
        all.push_back(m_pack.get());
    return all;
}

Document& Workspace::later(int stepsAhead) const {
    const auto moment = [&](Document& document) {
        return document.sequenceOf(document.history().index() + stepsAhead);
    };
    return m_pack && moment(*m_pack) > moment(*m_current) ? static_cast<Document&>(*m_pack) : *m_current;
}

QUndoStack* Workspace::historyToRedo() const {
    Document& document = later(0);
    const std::uint64_t lastEdit = std::max(m_current->sequenceOfLastEdit(), m_pack ? m_pack->sequenceOfLastEdit() : 0);
    return document.sequenceOf(document.history().index()) > lastEdit ? &document.history() : nullptr;
}

std::optional<int> Workspace::placeInPack() const {
    for (int i = 0; m_pack && i < std::ssize(m_pack->pack().levels); ++i)
        if (m_current->file.pointsAt(m_pack->pathOf(i)))
            return i;
    return std::nullopt;
}

Start Workspace::start() const {
    const std::optional<int> place = placeInPack();
    const std::set<std::string>& ticked = m_current->view.flagsOn;
    return place
               ? stagesOf(std::make_shared<const Pack>(m_pack->pack())).startOf(*place, {ticked.begin(), ticked.end()})
               : Start();
}

Art Workspace::art() const {
    return artOf(m_current->level(), m_pack && m_pack->pack().hero && placeInPack() ? &m_pack->pack() : nullptr);
}

void Workspace::takeOutOfPack(Destination place) {
    int lost = 0;
    m_pack->edit(Tr::later("Take out of the Pack"), [&](Pack& pack) { lost = remove(pack, place); });
    if (lost > 0)
        Q_EMIT statusNews(
            Tr::tr("Exits that led there were reset: %1. The pack's map shows where they go now.").arg(lost));
}

Pack Workspace::livePack() const {
    Pack live = m_pack->pack();
    for (int i = 0; i < std::ssize(live.levels); ++i) {
        if (live.levels[i].path.isEmpty())
            continue;
        const LevelDocument* open = documentAt(m_pack->pathOf(i));
        if (QFileInfo::exists(m_pack->pathOf(i)) && !pathInFolder(m_pack->folder(), m_pack->pathOf(i)))
            throw FileError(outsidePackMessage(live.levels[i].path));
        live.levels[i].level =
            std::make_shared<const Level>(open ? open->committedLevel() : loadLevel(m_pack->pathOf(i)).content);
        if (open)
            dropStrayExits(live.levels[i]);
    }
    return live;
}

std::shared_ptr<const Pack> Workspace::shownPack() const {
    Pack shown = m_pack->pack();
    auto before = std::exchange(m_shownLevels, {});
    for (int i = 0; i < std::ssize(shown.levels); ++i) {
        const LevelDocument* open = shown.levels[i].path.isEmpty() ? nullptr : documentAt(m_pack->pathOf(i));
        if (!open)
            continue;
        std::shared_ptr<const Level>& level = before[open->revision()];
        level = level ? level : std::make_shared<const Level>(open->committedLevel());
        shown.levels[i].level = m_shownLevels[open->revision()] = level;
        dropStrayExits(shown.levels[i]);
    }
    return std::make_shared<const Pack>(std::move(shown));
}

QStringList Workspace::sources() const {
    QStringList files;
    for (const auto& document : m_documents) {
        files << document->file.path << document->importedFrom;
        for (const AssetFile& file : usedFiles(document->level()))
            files << file.origin;
    }
    for (int i = 0; m_pack && i < std::ssize(m_pack->pack().levels); ++i)
        files << m_pack->pathOf(i);
    if (m_pack)
        files << m_pack->file.path;
    files.removeAll(QString());
    return files;
}

Document::Snapshot Workspace::snapshotOf(Document& document) {
    if (!typing.isPending() || (&document != m_current && &document != pack()))
        return document.dryRun([] {});
    // The draft is for one of these two, and must land in neither.
    Document* other = &document == m_current ? static_cast<Document*>(pack()) : m_current;
    const auto submit = [this] { typing.dryRun(); };
    return document.dryRun([&] { other ? void(other->dryRun(submit)) : submit(); });
}

void Workspace::finishInput() {
    typing.commit();
    m_current->abandon();
}

} // namespace kekkai
