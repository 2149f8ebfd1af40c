#include "document.h"

#include <utility>

namespace kekkai {

namespace {

std::uint64_t nextRevision() {
    static std::uint64_t last = 0;
    return ++last;
}

} // namespace

Document::Step::Step(StepName label) : QUndoCommand(label.text()), m_label(label), m_made(nextRevision()) {}

void Document::Step::undo() {
    m_sequence = nextRevision();
    go(Way::Back);
}

void Document::Step::redo() {
    m_sequence = nextRevision();
    if (std::exchange(m_pushed, true))
        go(Way::Forth);
}

bool Document::Step::mergeWith(const QUndoCommand* next) {
    if (text() != next->text() || !covers(*static_cast<const Step*>(next)))
        return false;
    m_made = m_sequence = nextRevision();
    return true;
}

Document::Document() : m_revision(nextRevision()) {
    connect(&m_history, &QUndoStack::cleanChanged, this, &Document::modifiedChanged);
}

Document::~Document() {
    m_history.blockSignals(true);
}

void Document::advanceRevision() {
    m_revision = nextRevision();
}

std::uint64_t Document::sequenceOf(int step) const {
    const auto* command = static_cast<const Step*>(m_history.command(step));
    return command ? command->m_sequence : 0;
}

std::uint64_t Document::sequenceOfLastEdit() const {
    const auto* last = static_cast<const Step*>(m_history.command(m_history.count() - 1));
    return last ? last->m_made : 0;
}

void Document::retranslate() {
    for (int i = 0; i < m_history.count(); ++i) {
        auto* step = static_cast<Step*>(const_cast<QUndoCommand*>(m_history.command(i)));
        step->setText(step->m_label.text());
    }
}

void Document::setFileDiffers(bool differs) {
    if (std::exchange(m_fileDiffers, differs) != differs)
        Q_EMIT modifiedChanged();
}

void Document::markSaved(const FileLink& link) {
    file = link;
    m_fileDiffers = false;
    m_history.setClean();
    Q_EMIT modifiedChanged();
}

} // namespace kekkai
