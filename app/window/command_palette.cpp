#include "command_palette.h"

#include "actor_icons.h"
#include "actor_search.h"
#include "dialogs.h"
#include "language.h"
#include "main_window.h"
#include "picking.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace kekkai {

namespace {

constexpr size_t mostActors = 50;

struct Found {
    QString name;
    QString aside;
    QIcon icon;
    std::function<void()> go; ///< Null for an action that cannot be done now.
    int distance = 0;         ///< From what was typed. The least come first.
};

/// Without what a search should not tell apart: width, case, and the two kinds of kana.
QString folded(const QString& text) {
    QString plain = text.normalized(QString::NormalizationForm_KC).toCaseFolded().remove(u'&');
    for (QChar& letter : plain)
        if (letter >= u'ァ' && letter <= u'ヶ')
            letter = QChar(letter.unicode() - (u'ァ' - u'ぁ'));
    return plain;
}

/// `names` has one on each line. Every word must be in them or in the context.
std::optional<int> distanceOf(const QString& typed, const QString& names, const QString& context = {}) {
    const QString own = u'\n' + folded(names).remove(QStringLiteral("...")) + u'\n';
    const QString all = own + folded(context);
    const QStringList words = typed.split(u' ');
    if (!std::ranges::all_of(words, [&](const QString& word) { return all.contains(word); }))
        return std::nullopt;
    const std::array<QString, 4> closest{u'\n' + typed + u'\n', u'\n' + typed, u' ' + typed, typed};
    return static_cast<int>(std::ranges::find_if(closest, [&](const QString& way) { return own.contains(way); }) -
                            closest.begin());
}

void findActions(MainWindow& window, const QString& typed, std::vector<Found>& found) {
    for (const ActionTable::Entry& entry : window.actionTable().entries()) {
        if (!entry.row->run)
            continue;
        const auto distance = distanceOf(typed, inBothLanguages(entry.row->label),
                                         inBothLanguages(entry.parent->label) + inBothLanguages(entry.menu->label));
        const bool isEnabled = entry.action->isEnabled();
        if (distance)
            found.push_back({ActionTable::pathOf(entry), entry.action->shortcut().toString(QKeySequence::NativeText),
                             entry.row->icon,
                             isEnabled ? [action = entry.action] { action->trigger(); } : std::function<void()>(),
                             2 * *distance + (entry.parent == entry.menu ? 0 : 1) + (isEnabled ? 0 : 20)});
    }
}

void findLevels(MainWindow& window, const QString& typed, std::vector<Found>& found) {
    Workspace& workspace = window.workspace();
    const auto offer = [&](const Text& name, const QString& path, const QString& title, std::function<void()> go) {
        if (const auto distance = distanceOf(typed, name.en + u'\n' + name.ja + u'\n' + title,
                                             QFileInfo(path).fileName() + inBothLanguages(Tr::later("Level"))))
            found.push_back({title, Tr::tr("Level"), icon(Icon::New), std::move(go), 2 * *distance});
    };
    for (const auto& open : workspace.documents())
        offer(open->level().header.name, open->file.path, open->title(),
              [&workspace, own = open.get()] { workspace.setCurrent(*own); });
    for (int place = 0; workspace.pack() && place < std::ssize(workspace.pack()->pack().levels); ++place) {
        const std::shared_ptr<const Level> level = workspace.pack()->pack().levels[place].level;
        const QString path = workspace.pack()->pathOf(place);
        if (level && !path.isEmpty() && !workspace.documentAt(path))
            offer(level->header.name, path,
                  shown(level->header.name).isEmpty() ? QFileInfo(path).fileName() : shown(level->header.name),
                  [&window, path] { window.manager().open(path); });
    }
}

void findActors(MainWindow& window, const QString& typed, std::vector<Found>& found) {
    LevelDocument& document = window.workspace().current();
    const ActorSearch search(document, typed, inBothLanguages);
    const size_t most = found.size() + mostActors;
    for (int place = 0; !search.isEmpty() && place < std::ssize(document.parts()) && found.size() < most; ++place) {
        if (!search.finds(place))
            continue;
        const Actor& actor = document.level().actors[place];
        const auto go = [&window, &document, place] {
            document.select({place});
            window.canvas().reveal(boundsOf(document, {&place, 1}).centre());
        };
        found.push_back(
            {titleOf(actor),
             QStringLiteral("%1, %2").arg(std::llround(actor.position.x)).arg(std::llround(actor.position.y)),
             iconOf(actor.type()), go, 2 * distanceOf(folded(typed), actor.notes().name).value_or(5)});
    }
}

class CommandPalette : public QDialog {
public:
    explicit CommandPalette(MainWindow& window) : QDialog(&window), m_window(window) {
        setWindowTitle(Tr::tr("Find Anything"));
        m_entry->setPlaceholderText(Tr::tr("An action, a level or an actor"));
        m_entry->setAccessibleName(m_entry->placeholderText());
        m_list->setAccessibleName(windowTitle());
        m_list->setColumnCount(2);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setUniformRowHeights(true);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->setStyleSheet(QStringLiteral("QTreeView::item { padding: 3px }"));
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        m_list->setColumnWidth(1, 130);
        auto* column = new QVBoxLayout(this);
        column->addWidget(m_entry);
        column->addWidget(m_list);
        resize(600, 420);
        connect(m_entry, &QLineEdit::textChanged, this, &CommandPalette::search);
        connect(m_entry, &QLineEdit::returnPressed, this, [this] { choose(m_list->currentIndex().row()); });
        connect(m_list, &QTreeWidget::itemClicked, this,
                [this](QTreeWidgetItem* item) { choose(m_list->indexOfTopLevelItem(item)); });
        search();
    }

    std::function<void()> chosen;

private:
    void search() {
        m_found.clear();
        findLevels(m_window, folded(m_entry->text()).simplified(), m_found);
        findActions(m_window, folded(m_entry->text()).simplified(), m_found);
        findActors(m_window, m_entry->text(), m_found);
        std::ranges::stable_sort(m_found, [](const Found& a, const Found& b) { return a.distance < b.distance; });
        QPixmap blank(16, 16);
        blank.fill(Qt::transparent);
        m_list->clear();
        for (const Found& found : m_found) {
            auto* item = new QTreeWidgetItem(m_list, {found.name.simplified(), found.aside});
            item->setIcon(0, found.icon.isNull() ? QIcon(blank) : found.icon);
            item->setForeground(1, palette().placeholderText());
            item->setDisabled(!found.go);
        }
        m_list->setCurrentItem(m_list->topLevelItem(0));
    }

    void choose(int row) {
        chosen = row < 0 ? nullptr : m_found[row].go;
        if (chosen)
            accept();
    }

    /// Those that the text field has no use for.
    void keyPressEvent(QKeyEvent* event) override {
        const int key = event->key();
        if (key != Qt::Key_Up && key != Qt::Key_Down && key != Qt::Key_PageUp && key != Qt::Key_PageDown)
            return QDialog::keyPressEvent(event);
        const int step =
            (key == Qt::Key_Up || key == Qt::Key_PageUp ? -1 : 1) * (key == Qt::Key_Up || key == Qt::Key_Down ? 1 : 10);
        if (!m_found.empty())
            m_list->setCurrentItem(m_list->topLevelItem(
                std::clamp(m_list->currentIndex().row() + step, 0, m_list->topLevelItemCount() - 1)));
    }

    MainWindow& m_window;
    QLineEdit* m_entry = new QLineEdit;
    QTreeWidget* m_list = new QTreeWidget;
    std::vector<Found> m_found;
};

} // namespace

void askForCommand(MainWindow& window) {
    CommandPalette palette(window);
    if (runDialog(palette) == QDialog::Accepted)
        palette.chosen();
}

} // namespace kekkai
