#include "pack_document.h"

#include "disk.h"
#include "pack_exits.h"
#include "pack_json.h"

namespace kekkai {

/// It holds the pack as it is on the other side of the step. The levels are shared, so that is small.
class PackDocument::SwapStep : public Step {
public:
    SwapStep(PackDocument& document, StepName label, Pack before)
        : Step(label), m_document(document), m_other(std::move(before)) {}

private:
    void go(Way /*way*/) override { m_document.swap(m_other); }

    PackDocument& m_document;
    Pack m_other;
};

PackDocument::PackDocument(Pack pack, const FileLink& link) : m_pack(std::move(pack)) {
    file = link;
}

QString PackDocument::pathOf(int index) const {
    const QString& path = m_pack.levels[index].path;
    return path.isEmpty() ? path : fileInFolder(folder(), path);
}

void PackDocument::noteSaved(const QString& path, const Level& level) {
    for (int index = 0; index < std::ssize(m_pack.levels); ++index)
        if (Pack::Entry& entry = m_pack.levels[index]; !entry.path.isEmpty() && isSameFile(pathOf(index), path)) {
            entry = {entry.path, std::make_shared<const Level>(level), {}, entry.placing};
            // Once the level is closed, a deleted goal's id may be given to another.
            if (!strayExitsOf(entry).empty())
                edit(Tr::later("Remove an Exit"), [&](Pack& pack) { dropStrayExits(pack.levels[index]); });
        }
}

void PackDocument::rereadHero() {
    Level hero = *m_pack.hero;
    hero.files.clear();
    AssetReader().attachTo(hero, folder());
    m_pack.hero = std::make_shared<const Level>(std::move(hero));
}

void PackDocument::swap(Pack& other) {
    std::swap(m_pack, other);
    advanceRevision();
    Q_EMIT changed();
}

void PackDocument::edit(StepName label, const std::function<void(Pack&)>& change) {
    Pack other = m_dryRun.value_or(m_pack);
    pin(other);
    const Pack before = other;
    change(other);
    if (other == before)
        return;
    pin(other);
    if (m_dryRun)
        return void(m_dryRun = std::move(other));
    swap(other);
    history().push(new SwapStep(*this, label, std::move(other)));
}

QByteArray PackDocument::bytes() const {
    return packBytes(m_pack, folder());
}

Document::Snapshot PackDocument::dryRun(const std::function<void()>& command) {
    m_dryRun = m_pack;
    command();
    const Pack pack = *std::exchange(m_dryRun, std::nullopt);
    return {[pack, in = folder()] { return packBytes(pack, in); }, pack != m_pack};
}

std::function<void()> PackDocument::prepareReload(const QByteArray& bytes) {
    return [this, read = parsePack(bytes, folder()).content] {
        if (Pack other = read; other != m_pack) {
            swap(other);
            history().push(new SwapStep(*this, Tr::later("Reload"), std::move(other)));
        }
    };
}

} // namespace kekkai
