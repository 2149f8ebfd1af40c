#pragma once

#include "field_editor.h"
#include "fold.h"
#include "panel.h"

#include <QFormLayout>
#include <QScrollArea>

namespace kekkai {

/// Edits the fields that all the selected actors share, or with none selected, the level's settings.
class Inspector : public Panel {
    Q_OBJECT

public:
    explicit Inspector(Workspace& workspace);

Q_SIGNALS:
    /// The user is done with a field, so the keyboard can go back to the canvas.
    void done();

private:
    /// Which form is on show: a bit for each selected type, or none for the level's settings.
    struct Subject {
        std::uint64_t types = 0;
        Language language = Language::English;
        friend bool operator==(const Subject&, const Subject&) = default;
    };

    void refresh() override;
    void rebuild(Subject subject);
    void addActorRows(std::uint64_t types);
    void addActorRow(const Field& field, const std::vector<const Field*>& byType, bool isNote);
    void addSpeedRow();
    void addPreviewRow();
    void addExitRow();
    /// Says what the open pack makes of a setting.
    void addPackNote(std::string_view key);
    void focusField(const QString& key);
    /// The level's own, the commonest first, and then its theme's.
    std::vector<Color> colorsAtHand() const;
    void addLevelRows();
    /// Of the topic that rows are being added to.
    QFormLayout* form();

    void addRow(const FieldInfo& field, std::function<void(const FieldLink::Alter&, FieldLink::How)> alter,
                const std::function<std::vector<Value>()>& read, const std::function<bool()>& matters = {});
    /// A group's members follow where `editOne` moves it.
    void editSelection(Phrase field, FieldLink::How how, const std::function<void(Actor&)>& editOne, bool mayMove);
    /// Opens one, unless a label is already being dragged.
    Transaction& scrubbing(Phrase field, const Selection& places = {});
    void releaseKeyboardFocus();

    QLabel* m_title;
    QScrollArea* m_scroll;
    std::map<Topic, Fold*> m_folds;
    Topic m_topic = Topic::Main;    ///< That rows are being added to.
    std::map<Topic, bool> m_chosen; ///< Whether it is open, where the designer has said.
    std::set<Topic> m_inUse;        ///< Those with a field that has been set, since the selection last changed.
    std::optional<Subject> m_subject;
    std::unique_ptr<Transaction> m_scrub;
    std::vector<std::function<void()>> m_presenters;
    bool m_anyNotes = false; ///< If not, the fields of the notes need no look at each selected actor.
};

} // namespace kekkai
