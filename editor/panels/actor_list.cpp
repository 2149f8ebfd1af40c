#include "actor_list.h"

#include "actor_icons.h"
#include "actor_search.h"
#include "picking.h"
#include "retranslate.h"

#include <QScopedValueRollback>

namespace kekkai {

namespace {

/// Qt takes time in step with the square of the number of separate ranges, so beyond this many no more are marked.
constexpr int mostRanges = 300;

} // namespace

ActorList::ActorList(Workspace& workspace)
    : Panel(workspace), m_search(new QLineEdit),
      m_list(new ListView(2, [this](int row, int column, int role) { return cell(row, column, role); })) {
    for (const ActorType& type : actorTypes())
        m_icons.push_back(iconOf(type));
    m_search->setObjectName(QStringLiteral("search"));
    m_search->setClearButtonEnabled(true);
    m_list->setObjectName(QStringLiteral("actors"));
    onLanguage(this, [this] {
        m_search->setPlaceholderText(Tr::tr("Search by type, name or id"));
        m_search->setAccessibleName(m_search->placeholderText());
        m_list->setAccessibleName(Tr::tr("Actors"));
    });
    QVBoxLayout* column = columnIn(this);
    column->addWidget(m_search);
    column->addWidget(m_list);
    connect(m_search, &QLineEdit::textChanged, this, &ActorList::invalidate);
    connect(m_search, &QLineEdit::returnPressed, m_list, &ListView::selectAll);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ActorList::takeSelection);
    connect(m_list, &ListView::activated, this, [this](const QModelIndex& index) {
        catchUp();
        if (index.row() < std::ssize(m_places) && document().parts()[m_places[index.row()]].traits.group)
            document().enter(m_places[index.row()]);
    });
    refreshOn({&Workspace::historyChanged, &Workspace::selectionChanged});
}

QVariant ActorList::cell(int row, int column, int role) const {
    const std::vector<Actor>& actors = document().level().actors;
    if (row >= std::ssize(m_places) || m_places[row] >= std::ssize(actors))
        return {};
    const Actor& actor = actors[m_places[row]];
    if (role == Qt::DecorationRole && column == 0)
        return m_icons[actor.data.index()];
    if (role == Qt::ForegroundRole && column == 1)
        return palette().placeholderText();
    if (role != Qt::DisplayRole)
        return {};
    if (column == 1)
        return QStringLiteral("%1, %2").arg(std::llround(actor.position.x)).arg(std::llround(actor.position.y));
    QString text = titleOf(actor);
    const GroupTree& tree = document().groups();
    if (actor.isGroup())
        text += QStringLiteral("  (%1)").arg(tree.membersOf(m_places[row]).size());
    for (int group = tree.parentOf(m_places[row]); group != GroupTree::none; group = tree.parentOf(group))
        text.prepend(u"›  ");
    return text;
}

void ActorList::listWithMembers(int place) {
    m_places.push_back(place);
    if (document().parts()[place].traits.group && document().groups().isWithin(document().entered(), place))
        for (const int member : document().groups().membersOf(place))
            listWithMembers(member);
}

void ActorList::refresh() {
    const QScopedValueRollback refreshing(m_refreshing, true);
    const ActorSearch search(document(), m_search->text());
    const std::vector<Actor>& actors = document().level().actors;
    m_places.clear();
    for (int place = 0; place < std::ssize(actors); ++place) {
        const Actor& actor = actors[place];
        if (search.isEmpty()) {
            if (!actor.group())
                listWithMembers(place);
        } else if (search.finds(place)) {
            m_places.push_back(place);
        }
    }
    m_list->setRowCount(static_cast<int>(m_places.size()));
    showSelection();
}

void ActorList::showSelection() {
    QItemSelection rows;
    std::vector<bool> selected(document().parts().size());
    for (const int place : document().selection())
        selected[place] = true;
    const auto isSelected = [&](int row) -> bool { return selected[m_places[row]]; };
    for (int row = 0; row < std::ssize(m_places) && rows.size() < mostRanges; ++row) {
        const int first = row;
        while (row < std::ssize(m_places) && isSelected(row))
            ++row;
        if (row > first)
            rows.select(m_list->model()->index(first, 0), m_list->model()->index(row - 1, 1));
    }
    m_list->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.empty() && !m_list->hasFocus())
        m_list->scrollTo(rows.first().topLeft());
}

void ActorList::takeSelection() {
    if (m_refreshing)
        return;
    Selection places;
    for (const QItemSelectionRange& range : m_list->selectionModel()->selection())
        for (int row = range.top(); row <= range.bottom(); ++row)
            if (m_places[row] < std::ssize(document().parts()))
                places.push_back(m_places[row]);
    if (places.size() == 1)
        Q_EMIT revealRequested(boundsOf(document(), places).centre());
    document().select(std::move(places));
}

} // namespace kekkai
