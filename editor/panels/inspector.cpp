#include "inspector.h"

#include "color_picker.h"
#include "edits/dressing.h"
#include "edits/grouping.h"
#include "edits/moving.h"
#include "figure_preview.h"
#include "form_note.h"
#include "pack/exit_chooser.h"
#include "retranslate.h"
#include "scrub_label.h"
#include "snapping.h"
#include "theme.h"
#include "transform.h"

#include <QApplication>
#include <QLineEdit>
#include <QToolTip>

namespace kekkai {

namespace {

StepName changing(Phrase field) {
    return {Tr::later("Change"), field};
}

Merge mergeFor(FieldLink::How how) {
    return how == FieldLink::How::Step ? Merge::Stepping : Merge::Never;
}

QString livesInPack(const Start& start, int level) {
    if (start.lives == unlimitedLives)
        return Tr::tr("In the pack, lives are unlimited.");
    if (start.lives)
        return Tr::tr("In the pack, a game has %1 lives, which carry over from level to level.").arg(*start.lives);
    return level == 0
               ? QString()
               : Tr::tr("In the pack, lives carry over from the level before. These are for a game that begins here.");
}

QString enemiesInPack(const Start& start, const Header& header) {
    return header.mode == Mode::Enclose && header.spawnSeconds > 0
               ? Tr::tr("In the pack, its difficulty of %1 makes that %2 at once.")
                     .arg(start.stage)
                     .arg(header.enemies + start.stage)
               : QString();
}

/// A field as each type has it, by the type's place in the list. Empty unless every type in `types` has it.
std::vector<const Field*> sharedField(std::string_view key, std::uint64_t types) {
    std::vector<const Field*> byType;
    for (const ActorType& type : actorTypes()) {
        byType.push_back(type.fields.find(key));
        if (!byType.back() && (types >> (byType.size() - 1) & 1) != 0)
            return {};
    }
    return byType;
}

} // namespace

Inspector::Inspector(Workspace& workspace) : Panel(workspace), m_title(plainLabel()), m_scroll(new QScrollArea) {
    QFont bold = font();
    bold.setBold(true);
    m_title->setFont(bold);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QVBoxLayout* column = columnIn(this);
    column->addWidget(m_title);
    column->addWidget(m_scroll);
    refreshOn({&Workspace::levelChanged, &Workspace::selectionChanged, &Workspace::packChanged,
               &Workspace::documentsChanged});
    connect(&workspace, &Workspace::selectionChanged, this, &Inspector::releaseKeyboardFocus);
    connect(&workspace, &Workspace::selectionChanged, this, [this] { m_inUse.clear(); });
    connect(&workspace, &Workspace::fieldRequested, this, &Inspector::focusField, Qt::QueuedConnection);
    connect(&workspace, &Workspace::interrupted, this, [this] {
        for (ScrubLabel* label : findChildren<ScrubLabel*>())
            label->drop();
        for (ColorPicker* picker : findChildren<ColorPicker*>())
            picker->drop();
        m_scrub.reset();
    });
}

void Inspector::releaseKeyboardFocus() {
    if (isAncestorOf(QApplication::focusWidget()))
        Q_EMIT done();
}

Transaction& Inspector::scrubbing(Phrase field, const Selection& places) {
    if (!m_scrub)
        m_scrub = std::make_unique<Transaction>(document(), changing(field), places);
    return *m_scrub;
}

void Inspector::refresh() {
    const Selection& selection = document().selection();
    const Subject subject{document().selectedTypes(), shownLanguage()};
    if (subject != m_subject)
        rebuild(subject);
    if (selection.empty()) {
        m_title->setText(Tr::tr("Level Settings"));
    } else {
        const Actor& first = document().level().actors[selection.front()];
        const QString kind = std::has_single_bit(subject.types) ? first.type().label.text() : Tr::tr("Actors");
        m_title->setText(selection.size() == 1 ? QStringLiteral("%1  #%2").arg(first.label().text()).arg(first.id)
                                               : QStringLiteral("%1 × %2").arg(kind).arg(selection.size()));
        if (const int copies =
                selection.size() == 1 && first.isGroup() ? countOfCopies(document(), selection.front()) : 1;
            copies > 1)
            m_title->setText(m_title->text() + QStringLiteral("  ·  ") + Tr::tr("One of %1 linked copies").arg(copies));
    }
    m_anyNotes = std::ranges::any_of(selection, [&](int place) { return document().level().actors[place].hasNotes(); });
    for (const auto& present : m_presenters)
        present();
    for (const auto& fold : m_folds) {
        const auto chosen = m_chosen.find(fold.first);
        fold.second->setOpen(fold.first == Topic::Main ||
                             (chosen == m_chosen.end() ? m_inUse.contains(fold.first) : chosen->second));
    }
}

void Inspector::rebuild(Subject subject) {
    m_subject = subject;
    m_presenters.clear();
    // Hiding the old rows may submit a draft, which must not land on other actors.
    m_folds.clear();
    if (QWidget* old = m_scroll->takeWidget())
        old->deleteLater();
    for (const Topic topic : topics) {
        m_topic = topic;
        subject.types == 0 ? addLevelRows() : addActorRows(subject.types);
    }
    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (const auto& fold : m_folds)
        column->addWidget(fold.second);
    column->addStretch(1);
    m_scroll->setWidget(sheet);
}

QFormLayout* Inspector::form() {
    Fold*& fold = m_folds[m_topic];
    if (!fold) {
        fold = new Fold(m_topic);
        connect(fold->heading(), &QToolButton::clicked, this,
                [this, own = fold, topic = m_topic] { m_chosen[topic] = own->isOpen(); });
    }
    return fold->form();
}

void Inspector::addRow(const FieldInfo& field, std::function<void(const FieldLink::Alter&, FieldLink::How)> alter,
                       const std::function<std::vector<Value>()>& read, const std::function<bool()>& matters) {
    if (field.listed == Listed::Never)
        return;
    QFormLayout* const rows = form();
    FieldLink link;
    link.typing = &m_workspace.typing;
    link.alter = [this, alter = std::move(alter), rows, topic = m_topic](const FieldLink::Alter& change,
                                                                         FieldLink::How how) {
        catchUp();
        if (!m_folds.contains(topic) || m_folds[topic]->form() != rows)
            return;
        alter(change, how);
        invalidate();
        if (how != FieldLink::How::Preview)
            catchUp();
    };
    link.endPreview = [this](bool kept) {
        if (const auto scrub = std::move(m_scrub); scrub && kept)
            scrub->commit();
    };
    link.complain = [this](const QString& cause) {
        if (m_workspace.typing.isDryRun())
            return;
        Q_EMIT m_workspace.statusMessage(cause);
        if (QWidget* typedIn = focusWidget())
            QToolTip::showText(typedIn->mapToGlobal(typedIn->rect().bottomLeft()), plainToolTip(cause), this, {}, 4000);
        invalidate();
    };
    link.flagNames = [this] { return document().flagUses().keys(); };
    link.colors = [this] { return colorsAtHand(); };
    link.chooseFile = [this, alter = link.alter](Medium medium) {
        const QString file = askForArt(this, medium, document().folder());
        if (const auto reference = file.isEmpty() ? std::nullopt : importFile(document(), file, medium))
            alter([&](const Value& /*old*/) { return *reference; }, FieldLink::How::Commit);
        invalidate();
    };
    link.done = [this] { Q_EMIT done(); };
    const FieldEditor editor = makeFieldEditor(field, link);
    if (editor.wide) {
        rows->addRow(editor.label);
        rows->addRow(editor.control);
    } else {
        // So that the folds line up.
        editor.label->setMinimumWidth(std::max(editor.label->sizeHint().width(), 6 * fontMetrics().height()));
        rows->addRow(editor.label, editor.control);
    }
    m_presenters.emplace_back([this, editor, read, matters, &field, rows, topic = m_topic] {
        const std::vector<Value> values = read();
        editor.present(values);
        if (topic != Topic::Notes && values != std::vector{field.initial})
            m_inUse.insert(topic);
        const bool unset =
            values == std::vector{field.initial} && (field.listed == Listed::WhenSet || (matters && !matters()));
        if (field.listed != Listed::WhenSet && !field.onlyIn && !matters)
            return;
        for (QWidget* widget : {editor.label, editor.control})
            rows->setRowVisible(widget, !unset && (!field.onlyIn || field.onlyIn == document().level().header.mode));
    });
}

void Inspector::editSelection(Phrase field, FieldLink::How how, const std::function<void(Actor&)>& editOne,
                              bool mayMove) {
    const LevelDocument& level = document();
    const auto editWithMembers = [&](Actor& actor, int place) {
        int unit = place;
        while (!level.isSelected(unit))
            unit = level.groups().parentOf(unit);
        if (unit == place)
            return editOne(actor);
        const Actor& group = level.level().actors[unit];
        Actor moved = group;
        editOne(moved);
        // In a scrub the parts are those of the last preview.
        Box area;
        for (const int member : actor.has(Role::Destination) ? level.groups().withMembers({&unit, 1}) : Selection())
            area = area.merged(level.level().actors[member].parts().restBounds());
        transform(actor, {group.position, moved.position}, area);
    };
    const Selection places = mayMove ? level.wholeSelection() : level.selection();
    if (how == FieldLink::How::Preview)
        scrubbing(field, places).preview(editWithMembers);
    else
        document().edit(changing(field), places, editWithMembers, mergeFor(how));
}

void Inspector::addActorRow(const Field& field, const std::vector<const Field*>& byType, bool isNote) {
    const auto alter = [this, byType, &field](const FieldLink::Alter& change, FieldLink::How how) {
        const auto editOne = [&](Actor& actor) {
            const Field& own = *byType[actor.data.index()];
            own.set(actor, change(own.get(actor)));
            if (own.afterEdit)
                own.afterEdit(actor);
        };
        editSelection(field.label, how, editOne, field.has(Role::Position));
        if (field.isStyle && !document().selection().empty())
            m_workspace.styles.remember(document(), document().selection().front());
    };
    // Two values are enough to show that a field is mixed, unless it is edited part by part.
    const bool hasParts = field.holds<Text>() || field.holds<Messages>() || field.holds<UserData>();
    const auto read = [this, &field, byType, hasParts, isNote] {
        if (isNote && !m_anyNotes)
            return std::vector{field.initial};
        std::vector<Value> values;
        for (const int place : document().selection()) {
            const Actor& actor = document().level().actors[place];
            if (Value value = byType[actor.data.index()]->get(actor); values.empty() || value != values.back())
                values.push_back(std::move(value));
            if (values.size() > 1 && !hasParts)
                break;
        }
        return values;
    };
    if (!field.matters)
        return addRow(field, alter, read);
    addRow(field, alter, read, [this, &field] {
        // The first few stand for a large selection.
        const Selection& selection = document().selection();
        return std::any_of(selection.begin(), selection.begin() + std::min<std::ptrdiff_t>(std::ssize(selection), 100),
                           [&](int place) { return field.matters(document().level().actors[place]); });
    });
}

/// Not a field, but another way to give the time.
void Inspector::addSpeedRow() {
    static const FieldInfo speed{"speed", Tr::later("Speed"), 0.0, Unit::PixelsPerSecond, {0.01, limits::speed, 5},
                                 {},      Listed::WhenSet};
    const auto speedOf = [](const Actor& actor) { return Value(roundedTo(travelSpeedOf(actor), 0.01)); };
    const auto alter = [=, this](const FieldLink::Alter& change, FieldLink::How how) {
        editSelection(
            speed.label, how, [&](Actor& actor) { setTravelSpeed(actor, std::get<double>(change(speedOf(actor)))); },
            false);
    };
    addRow(speed, alter, [=, this] {
        std::vector<Value> values;
        for (const int place : document().selection()) {
            if (Value value = speedOf(document().level().actors[place]); values.empty() || value != values.back())
                values.push_back(std::move(value));
            if (values.size() > 1 || !m_anyNotes)
                break;
        }
        return values;
    });
}

void Inspector::addPreviewRow() {
    auto* preview = new FigurePreview(m_workspace);
    form()->addRow(preview);
    m_presenters.emplace_back([this, rows = form(), preview] {
        const Actor& first = document().level().actors[document().selection().front()];
        rows->setRowVisible(preview, first.type().dress == Dress::Person || !first.notes().sprite.path.isEmpty());
        preview->update();
    });
}

void Inspector::addExitRow() {
    auto* chooser = new ExitChooser(m_workspace);
    chooser->setObjectName(QStringLiteral("leadsTo"));
    form()->addRow(Tr::tr("Leads to"), chooser);
    m_presenters.emplace_back([this, rows = form(), chooser] {
        const std::optional<int> level = document().selection().size() == 1 ? m_workspace.placeInPack() : std::nullopt;
        rows->setRowVisible(chooser, level.has_value());
        if (level)
            chooser->present(*level, document().level().actors[document().selection().front()].id);
    });
}

void Inspector::addPackNote(std::string_view key) {
    auto* note = new FormNote;
    note->setObjectName(QString::fromLatin1(key.data(), std::ssize(key)) + QStringLiteral("InPack"));
    form()->addRow(note);
    m_presenters.emplace_back([this, rows = form(), note, key] {
        const std::optional<int> level = m_workspace.placeInPack();
        const Header& header = document().level().header;
        if (!level)
            note->clear();
        else
            note->setText(key == "lives" ? livesInPack(m_workspace.start(), *level)
                                         : enemiesInPack(m_workspace.start(), header));
        rows->setRowVisible(note, !note->text().isEmpty());
    });
}

void Inspector::focusField(const QString& key) {
    catchUp();
    if (auto* entry = m_scroll->widget()->findChild<QLineEdit*>(
            key + QLatin1String(shownLanguage() == Language::Japanese ? "JA" : "EN"))) {
        entry->setFocus();
        entry->selectAll();
    }
}

std::vector<Color> Inspector::colorsAtHand() const {
    const Level& level = document().level();
    std::map<Color, int> uses;
    const auto note = [&](const Tint& tint) {
        if (tint.rgba)
            ++uses[*tint.rgba];
    };
    note(level.header.background);
    for (const Actor& actor : level.actors) {
        note(actor.notes().color);
        note(actor.notes().fill);
    }
    std::vector<Color> colors;
    colors.reserve(uses.size());
    for (const auto& use : uses)
        colors.push_back(use.first);
    std::ranges::stable_sort(colors, [&](Color a, Color b) { return uses[a] > uses[b]; });
    const Theme& theme = themeOf(level.header.theme);
    for (const Color color : {theme.wall, theme.ledge, theme.harm, theme.block, theme.body, theme.magic, theme.gem,
                              theme.checkpoint, theme.goal, theme.ground, theme.words})
        if (++uses[color] == 1)
            colors.push_back(color);
    return colors;
}

void Inspector::addActorRows(std::uint64_t types) {
    const ActorType& first = actorTypes()[std::countr_zero(types)];
    for (const Field& field : first.fields) {
        const std::vector<const Field*> byType = sharedField(field.key, types);
        if (byType.empty() || topicOf(field, false) != m_topic)
            continue;
        addActorRow(field, byType, &field >= first.fields.data() + first.firstNoteField);
        if (field.key == "moveSeconds")
            addSpeedRow();
        if (field.key == (first.dress == Dress::Person && std::has_single_bit(types) ? "person" : "sprite"))
            addPreviewRow();
        if (field.key == "radius" && std::has_single_bit(types) &&
            std::holds_alternative<GoalActor>(first.prototype.data))
            addExitRow();
    }
}

void Inspector::addLevelRows() {
    // The mode comes first, since it decides what else there is.
    for (const bool modeRow : {true, false}) {
        for (const HeaderField& field : headerFields()) {
            if (field.holds<Mode>() != modeRow || topicOf(field, true) != m_topic)
                continue;
            const auto alter = [this, &field](const FieldLink::Alter& change, FieldLink::How how) {
                Header header = document().committedHeader();
                field.set(header, change(field.get(header)));
                if (how == FieldLink::How::Preview)
                    scrubbing(field.label).preview(header);
                else
                    document().commit(changing(field.label), {{}, header}, std::nullopt, mergeFor(how));
            };
            addRow(field, alter, [this, &field] { return std::vector{field.get(document().level().header)}; });
            if (field.key == "lives" || field.key == "enemies")
                addPackNote(field.key);
        }
    }
}

} // namespace kekkai
