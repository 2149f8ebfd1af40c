#include "node_tool.h"

#include "edits/nodes.h"
#include "palette.h"
#include "sorting.h"
#include "transform.h"
#include "typed_numbers.h"

#include <QApplication>

namespace kekkai {

namespace {

constexpr int mostNodesDrawn = 1500;

} // namespace

void NodeTool::hover(const Pointer& pointer) {
    m_hovered = nodeAt(document(), pointer.at, m_context.pickTolerance());
}

void NodeTool::pick(NodeRefs nodes) {
    std::ranges::sort(nodes);
    dropRepeats(nodes);
    const Selection owners = ownersOf(nodes);
    if (!std::includes(document().wholeSelection().begin(), document().wholeSelection().end(), owners.begin(),
                       owners.end()))
        document().select(owners);
    m_nodes = std::move(nodes);
}

void NodeTool::click(const Pointer& pointer) {
    const bool toggling = pointer.shift() || pointer.control();
    NodeRefs nodes = toggling ? m_nodes : NodeRefs{};
    if (m_hovered && std::erase(nodes, *m_hovered) == 0)
        nodes.push_back(*m_hovered);
    if (!m_hovered && !toggling) {
        const std::vector<int> under = actorsAt(document(), pointer.at, m_context.pickTolerance());
        document().select(under.empty() ? Selection{} : Selection{under.front()});
    }
    pick(nodes);
}

std::optional<Drag> NodeTool::beginDrag(const Pointer& /*pressed*/) {
    if (!m_hovered)
        return std::nullopt;
    if (!isPicked(*m_hovered))
        pick({*m_hovered});
    return nodeDrag(m_context, m_nodes, *m_hovered);
}

void NodeTool::selectBand(const Box& band, bool adding) {
    NodeRefs nodes = nodesIn(document(), band);
    if (adding)
        nodes.insert(nodes.end(), m_nodes.begin(), m_nodes.end());
    pick(nodes);
}

void NodeTool::doubleClick(const Pointer& pointer) {
    hover(pointer);
    if (m_hovered)
        return typeCoordinates(*m_hovered);
    for (const int place : actorsAt(document(), pointer.at, m_context.pickTolerance())) {
        if (const Actor& actor = document().level().actors[place]; !hasNodes(actor) && !actor.notes().travels())
            continue;
        const auto added = splitAt(document(), place, m_context.snapped(pointer).at);
        pick(added ? NodeRefs{*added} : NodeRefs{});
        return;
    }
}

void NodeTool::enter() {
    if (!isBusy() && !m_nodes.empty())
        typeCoordinates(m_nodes.front());
}

/// The field is a child of the canvas and not a pop-up window, so that input methods work in it.
void NodeTool::typeCoordinates(NodeRef node) {
    closeEntry();
    pick({node});
    const Vec2 from = positionOf(document(), node);
    Typing& typing = m_context.workspace.typing;
    Entry* entry = m_entry = new Entry(typing, &m_context.viewport);
    entry->present(numberText(from.x) + QStringLiteral(", ") + numberText(from.y));
    entry->setAccessibleName(Tr::tr("Coordinates of the node"));
    const QPoint at = mapped(m_context.camera(), from).toPoint() + QPoint(10, 10);
    entry->setGeometry(std::clamp(at.x(), 0, std::max(0, m_context.viewport.width() - 160)),
                       std::clamp(at.y(), 0, std::max(0, m_context.viewport.height() - 28)), 160, 28);
    QObject::connect(entry, &Entry::submitted, entry, [=, this, &typing](const QString& text) {
        if (const auto to = parsePoint(text))
            moveNodes(document(), movingWith({node}), {from, *to}, Merge::Never);
        else if (!typing.isDryRun())
            Q_EMIT m_context.workspace.statusMessage(Tr::tr("Type two numbers, such as 120, 48.5"));
    });
    QObject::connect(entry, &Entry::done, entry, [this, entry] {
        if (parsePoint(entry->text()))
            closeEntry();
    });
    QObject::connect(qApp, &QApplication::focusChanged, entry, [=, this](const QWidget* old) {
        if (old == entry && entry == m_entry && QApplication::focusWidget())
            closeEntry();
    });
    entry->show();
    entry->selectAll();
    entry->setFocus();
}

void NodeTool::closeEntry() {
    Entry* entry = std::exchange(m_entry, nullptr);
    if (!entry)
        return;
    entry->disconnect();
    if (entry->hasFocus())
        m_context.viewport.setFocus();
    entry->hide();
    entry->deleteLater();
}

NodeRefs NodeTool::movingWith(const NodeRefs& nodes) const {
    return m_context.workspace.options().keepJoints ? withJoints(document(), nodes) : nodes;
}

void NodeTool::forgetActors() {
    cancel();
    m_nodes.clear();
    m_hovered.reset();
    closeEntry();
}

void NodeTool::nudge(Vec2 offset) {
    if (m_nodes.empty())
        Tool::nudge(offset);
    else
        moveNodes(document(), movingWith(m_nodes), Transform::moving(offset), Merge::Nudge);
}

void NodeTool::erase() {
    const NodeRefs nodes = m_nodes;
    forgetActors();
    if (nodes.empty())
        Tool::erase();
    else
        removeNodes(document(), nodes);
}

void NodeTool::paintIdle(Renderer& renderer) const {
    int drawn = 0;
    for (const int place : document().wholeSelection()) {
        if (drawn > mostNodesDrawn)
            break;
        if (!document().parts()[place].bounds.meets(renderer.area()))
            continue;
        const std::vector<Vec2> nodes = nodesAndStopsOf(document().level().actors[place]);
        for (int node = 0; node < std::ssize(nodes) && drawn <= mostNodesDrawn; ++node) {
            drawn += renderer.area().contains(nodes[node]) ? 1 : 0;
            paintHandle(renderer, nodes[node], HandleShape::Square, isPicked({place, node}), palette::selection);
        }
    }
    if (m_hovered)
        paintHandle(renderer, positionOf(document(), *m_hovered), HandleShape::Square, true, palette::selection);
}

QString NodeTool::hint() const {
    if (m_hovered || !m_nodes.empty())
        return Tr::tr(
            "Drag: move the joint · D or Alt: only this wall · Double-click or Enter: type coordinates · Delete: "
            "remove the node");
    return Tr::tr("Click: pick a wall or a node · Drag: select nodes · Double-click an edge: add a node");
}

} // namespace kekkai
