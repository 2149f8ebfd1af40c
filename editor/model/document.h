#pragma once

#include "file_kind.h"
#include "file_link.h"
#include "text.h"

#include <QUndoStack>

#include <functional>

namespace kekkai {

/// What the history calls a step: what was done, and perhaps to what, as in "Change Value: Radius".
struct StepName {
    StepName(Phrase action, std::optional<Phrase> subject = {}) : action(action), subject(subject) {}
    QString text() const { return subject ? Tr::tr("%1: %2").arg(action.text(), subject->text()) : action.text(); }

    Phrase action;
    std::optional<Phrase> subject;
};

/// A level or a pack that is being edited: its history and its file.
class Document : public QObject {
    Q_OBJECT

public:
    struct Snapshot {
        std::function<QByteArray()> bytes; ///< It may be called on any thread.
        bool hasDraft = false;             ///< Whether the command changed anything.
    };

    ~Document() override;

    virtual FileKind kind() const = 0;
    virtual QString title() const = 0;
    /// As its file would hold it.
    virtual QByteArray bytes() const = 0;
    /// The content as it would be after the commits of `command`, which change nothing here.
    virtual Snapshot dryRun(const std::function<void()>& command) = 0;
    /// Reads what its file holds now, or throws a FileError. The result takes that on, as one step.
    virtual std::function<void()> prepareReload(const QByteArray& bytes) = 0;

    /// Differs between any two states of any two documents.
    std::uint64_t revision() const { return m_revision; }
    QUndoStack& history() { return m_history; }
    /// When the step at this place in the history was last done or undone, on the scale of revisions. 0 if there is
    /// none.
    std::uint64_t sequenceOf(int step) const;
    /// When its newest step was first made, on the same scale.
    std::uint64_t sequenceOfLastEdit() const;
    /// Words the history in the language of the moment.
    void retranslate();

    bool isModified() const { return !m_history.isClean() || m_fileDiffers; }
    /// Whether its file has gone or changed, so that the editor holds the only copy.
    void setFileDiffers(bool differs);
    /// The file holds the content as it is now.
    void markSaved(const FileLink& link);

    FileLink file;

Q_SIGNALS:
    /// Once for each change, however much it touches.
    void changed();
    void modifiedChanged();

protected:
    /// A change that has been made when it is pushed.
    class Step : public QUndoCommand {
    public:
        explicit Step(StepName label);
        void undo() final;
        void redo() final;
        bool mergeWith(const QUndoCommand* next) final;

    protected:
        enum class Way { Back, Forth };

    private:
        friend class Document;
        virtual void go(Way way) = 0;
        /// Whether undoing this step would undo `next` too. It has the same id.
        virtual bool covers(const Step& /*next*/) const { return false; }

        StepName m_label;
        std::uint64_t m_made;
        std::uint64_t m_sequence = m_made;
        bool m_pushed = false;
    };

    Document();
    void advanceRevision();

private:
    std::uint64_t m_revision;
    bool m_fileDiffers = false;
    QUndoStack m_history;
};

} // namespace kekkai
