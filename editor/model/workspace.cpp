#include "workspace.h"

#include "files.h"
#include "pack_json.h"

namespace kekkai {

Workspace::Workspace() {
    // What was typed for other actors must not land on these.
    connect(this, &Workspace::selectionChanged, &typing, &Typing::discard);
    add(Level::blank(Mode::Field)).isPlaceholder = true;
}

int Workspace::indexOf(const Document& document) const {
    return static_cast<int>(std::find_if(m_documents.begin(), m_documents.end(),
                                         [&](const auto& open) { return open.get() == &document; }) -
                            m_documents.begin());
}

Document* Workspace::documentAt(const QString& path) const {
    for (const auto& document : m_documents)
        if (document->file.pointsAt(path))
            return document.get();
    return nullptr;
}

Document& Workspace::add(Level level) {
    Document& document = *m_documents.emplace_back(std::make_unique<Document>(std::move(level)));
    const auto whileCurrent = [this, &document](void (Workspace::*signal)()) {
        return [this, &document, signal] {
            if (m_current == &document)
                Q_EMIT(this->*signal)();
        };
    };
    connect(&document, &Document::changed, this, whileCurrent(&Workspace::levelChanged));
    connect(&document, &Document::selectionChanged, this, whileCurrent(&Workspace::selectionChanged));
    connect(&document, &Document::abandoned, this, whileCurrent(&Workspace::interrupted));
    connect(&document.history(), &QUndoStack::indexChanged, this, whileCurrent(&Workspace::historyChanged));
    connect(&document, &Document::modifiedChanged, this, &Workspace::documentsChanged);
    connect(&document, &Document::refused, this, &Workspace::said);
    setCurrent(document);
    return document;
}

void Workspace::setCurrent(Document& document) {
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

void Workspace::close(Document& document) {
    if (m_documents.size() == 1)
        add(Level::blank(Mode::Field)).isPlaceholder = true;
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

Start Workspace::start() const {
    for (int i = 0; pack && i < std::ssize(pack->pack.levels); ++i)
        if (m_current->file.pointsAt(pack->pathOf(i)))
            return {.stage = i + 1};
    return {};
}

Pack Workspace::livePack() const {
    Pack live = pack->pack;
    for (int i = 0; i < std::ssize(live.levels); ++i) {
        if (live.levels[i].path.isEmpty())
            continue;
        const Document* open = documentAt(pack->pathOf(i));
        if (QFileInfo::exists(pack->pathOf(i)) && !pathInPack(pack->folder(), pack->pathOf(i)))
            throw FileError(outsidePackMessage(live.levels[i].path));
        live.levels[i].level =
            std::make_shared<const Level>(open ? open->committedLevel() : loadLevel(pack->pathOf(i)).content);
    }
    return live;
}

QStringList Workspace::sources() const {
    QStringList files;
    for (const auto& document : m_documents)
        files << document->file.path << document->importedFrom;
    for (int i = 0; pack && i < std::ssize(pack->pack.levels); ++i)
        files << pack->pathOf(i);
    if (pack)
        files << pack->file.path;
    files.removeAll(QString());
    return files;
}

Level Workspace::levelToRecover(Document& document) {
    return &document == m_current ? document.rehearse([this] { typing.rehearse(); }) : document.committedLevel();
}

void Workspace::finishInput() {
    typing.commit();
    m_current->abandon();
}

} // namespace kekkai
