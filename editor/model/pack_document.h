#pragma once

#include "document.h"
#include "pack.h"

#include <QDir>

namespace kekkai {

/// A pack that is being edited. It always has a file, since it names its levels from that file's folder.
class PackDocument : public Document {
public:
    PackDocument(Pack pack, const FileLink& link);

    const Pack& pack() const { return m_pack; }
    QDir folder() const { return QFileInfo(file.path).dir(); }
    /// Empty for a level that the pack's own file holds.
    QString pathOf(int index) const;
    /// Notes what a level's file holds now. That is no edit of the pack.
    void noteSaved(const QString& path, const Level& level);
    /// Reads its hero's sprite again. That is no edit either.
    void rereadHero();
    /// Makes one step of the history, if it changes anything. The pack is pinned before and after.
    void edit(StepName label, const std::function<void(Pack&)>& change);

    FileKind kind() const override { return FileKind::Pack; }
    QString title() const override { return QFileInfo(file.path).fileName(); }
    QByteArray bytes() const override;
    Snapshot dryRun(const std::function<void()>& command) override;
    std::function<void()> prepareReload(const QByteArray& bytes) override;

private:
    class SwapStep;
    void swap(Pack& other);

    Pack m_pack;
    std::optional<Pack> m_dryRun;
};

} // namespace kekkai
