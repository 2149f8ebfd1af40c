#include "pack_map.h"

#include "exit_chooser.h"
#include "pack_exits.h"
#include "painter_surface.h"
#include "pictures.h"
#include "retranslate.h"

#include <QMouseEvent>
#include <QScrollArea>

namespace kekkai {

namespace {

constexpr double portRadius = 6;

std::pair<QString, Color> badgeOf(LevelVerdict verdict) {
    switch (verdict) {
    case LevelVerdict::Proven:
        return {Tr::tr("Proven"), palette::reach};
    case LevelVerdict::Warning:
        return {Tr::tr("Warning"), palette::ledge};
    case LevelVerdict::Error:
        return {Tr::tr("Error"), palette::touchedLine};
    case LevelVerdict::NoGoal:
        return {Tr::tr("No goal"), palette::block};
    case LevelVerdict::Unproven:
        break;
    }
    return {Tr::tr("Not proven"), palette::block};
}

void paintTag(QPainter& painter, QPointF corner, const QString& text, Color color) {
    const QRectF tag(corner,
                     QSizeF(painter.fontMetrics().horizontalAdvance(text) + 10, painter.fontMetrics().height()));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(color));
    painter.drawRoundedRect(tag, 4, 4);
    painter.setPen(QColor(palette::outside));
    painter.drawText(tag, Qt::AlignCenter, text);
}

QPainterPath curveBetween(QPointF from, QPointF to) {
    const QPointF pull(std::clamp(std::abs(to.x() - from.x()) / 2, 28.0, 90.0), 0);
    QPainterPath path(from);
    path.cubicTo(from + pull, to - pull, to);
    return path;
}

} // namespace

PackMap::PackMap(Workspace& workspace) : m_workspace(workspace) {
    setObjectName(QStringLiteral("packMap"));
    setMouseTracking(true);
    onLanguage(this, [this] { setAccessibleName(Tr::tr("Pack Map")); });
}

void PackMap::present(std::shared_ptr<const Pack> pack) {
    m_pack = std::move(pack);
    m_layout = MapLayout(*m_pack);
    m_dragged = m_pointedAt = std::nullopt;
    std::erase_if(m_thumbnails, [&](const auto& known) {
        return std::ranges::none_of(m_pack->levels,
                                    [&](const Pack::Entry& entry) { return entry.level == known.first; });
    });
    setMinimumSize(m_layout.size);
    setVerdicts({});
}

void PackMap::setVerdicts(std::vector<LevelVerdict> verdicts) {
    m_verdicts = std::move(verdicts);
    update();
}

/// One that leads back goes over the top of the row that it leads to.
QPainterPath PackMap::pathOf(const MapLayout::Arrow& arrow) const {
    const QRectF to = m_layout.nodeOf(arrow.to).box;
    if (to.left() > arrow.from.x())
        return curveBetween(arrow.from, {to.left(), to.center().y()});
    const double top = to.top() - 12 - 3 * (arrow.level % 3);
    const QPointF end(to.center().x() + 12 * (arrow.level % 3), to.top());
    QPainterPath path(arrow.from);
    path.cubicTo(arrow.from + QPointF(30, 0), {arrow.from.x() + 30, top}, {arrow.from.x(), top});
    path.lineTo(end.x() + 10, top);
    path.quadTo({end.x(), top}, end);
    return path;
}

std::optional<size_t> PackMap::arrowAt(QPointF point) const {
    for (size_t place = 0; place < m_layout.arrows.size(); ++place)
        if (QLineF(m_layout.arrows[place].from, point).length() < 1.7 * portRadius)
            return place;
    for (size_t place = 0; place < m_layout.arrows.size() && !m_layout.nodeAt(point); ++place)
        if (QPainterPathStroker(QPen(Qt::black, 12)).createStroke(pathOf(m_layout.arrows[place])).contains(point))
            return place;
    return std::nullopt;
}

QString PackMap::labelOf(const MapLayout::Arrow& arrow) const {
    for (const Actor& actor : m_pack->levels[arrow.level].level->actors)
        if (actor.id == arrow.goal && !actor.notes().name.isEmpty())
            return fontMetrics().elidedText(actor.notes().name.simplified(), Qt::ElideRight, 44);
    return QStringLiteral("#%1").arg(arrow.goal.value_or(0));
}

void PackMap::paintNode(QPainter& painter, const MapLayout::Node& node, const QString& title) {
    const int index = node.place.index;
    const Pack::Entry* entry = node.place.isLevel() ? &m_pack->levels[index] : nullptr;
    const bool isLit =
        (m_dragged && m_dragEnd && node.box.contains(*m_dragEnd)) || (entry && m_workspace.placeInPack() == index);
    painter.setPen(QPen(QColor(isLit ? palette::selection : palette::border), isLit ? 2 : 1,
                        entry && entry->placing.secret ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(QColor(palette::majorGrid));
    painter.drawRoundedRect(node.box, entry ? 5 : 22, entry ? 5 : 22);
    const QRectF picture = node.box.adjusted(5, 5, -5, -22);
    painter.setPen(QColor(palette::text));
    painter.drawText(QRectF(picture.bottomLeft(), node.box.bottomRight() - QPointF(5, 0)), Qt::AlignCenter,
                     painter.fontMetrics().elidedText(
                         entry ? QStringLiteral("%1. %2").arg(QString::number(index + 1), title) : title,
                         Qt::ElideRight, static_cast<int>(picture.width())));
    if (!entry) {
        painter.save();
        painter.setFont(QFont(font().family(), 30));
        painter.setPen(QColor(palette::ledge));
        painter.drawText(picture, Qt::AlignCenter, QStringLiteral("★"));
        return painter.restore();
    }
    if (entry->level) {
        QImage& image = m_thumbnails[entry->level];
        if (image.isNull())
            image = pictureOf(*entry->level, (picture.size() * 2).toSize(), m_pack.get());
        painter.drawImage(toQt(Box::around(toVec(picture.center()), toVec(QSizeF(image.size())) / 4)), image);
    }
    if (index < std::ssize(m_verdicts))
        paintTag(painter, node.box.topLeft() + QPointF(3, 3), badgeOf(m_verdicts[index]).first,
                 badgeOf(m_verdicts[index]).second);
    if (entry->placing.secret)
        paintTag(painter, picture.bottomLeft() - QPointF(2, painter.fontMetrics().height()), Tr::tr("Secret"),
                 palette::magic);
}

void PackMap::paintArrow(QPainter& painter, size_t place) const {
    const MapLayout::Arrow& arrow = m_layout.arrows[place];
    const bool isLit = m_dragged ? m_dragged == place : m_pointedAt == place;
    const QColor color(isLit ? palette::selection : (arrow.isNamed ? palette::ledge : palette::block));
    const QPainterPath path = m_dragged == place && m_dragEnd ? curveBetween(arrow.from, *m_dragEnd) : pathOf(arrow);
    painter.strokePath(path, QPen(color, isLit ? 2.6 : 1.8));
    const Vec2 tip = toVec(path.pointAtPercent(1));
    const Vec2 back = unit(toVec(path.pointAtPercent(path.percentAtLength(path.length() - 4))) - tip) * 9;
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF{toQt(tip), toQt(tip + back + leftOf(back) / 2), toQt(tip + back - leftOf(back) / 2)});
    painter.drawEllipse(arrow.from, portRadius, portRadius);
}

void PackMap::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.fillRect(rect(), QColor(palette::ground));
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (m_pack->levels.empty()) {
        painter.setPen(QColor(palette::faintText));
        return painter.drawText(rect(), Qt::AlignCenter,
                                Tr::tr("Add levels to a pack in the Pack panel, and they appear here."));
    }
    const PackExits exits(*m_pack);
    for (const MapLayout::Node& node : m_layout.nodes)
        if (node.box.adjusted(-2, -2, 2, 2).intersects(event->rect()))
            paintNode(painter, node, exits.titleOf(node.place));
    for (size_t place = 0; place < m_layout.arrows.size(); ++place)
        paintArrow(painter, place);
    for (const MapLayout::Arrow& arrow : m_layout.arrows)
        if (arrow.goal)
            paintTag(painter, arrow.from + QPointF(portRadius - 2, -fontMetrics().height() / 2.0), labelOf(arrow),
                     arrow.isNamed ? palette::ledge : palette::block);
}

void PackMap::mousePressEvent(QMouseEvent* event) {
    m_dragEnd.reset();
    m_pressedAt = event->position();
    m_dragged = event->button() == Qt::LeftButton ? arrowAt(m_pressedAt) : std::nullopt;
    if (const MapLayout::Node* node = m_layout.nodeAt(m_pressedAt); node && !m_dragged && !m_pack->levels.empty())
        Q_EMIT chosen(node->place);
    update();
}

void PackMap::mouseMoveEvent(QMouseEvent* event) {
    if (m_dragged && (m_dragEnd || QLineF(m_pressedAt, event->position()).length() > portRadius))
        m_dragEnd = event->position();
    if (auto* area = m_dragged ? qobject_cast<QScrollArea*>(parentWidget()->parentWidget()) : nullptr)
        area->ensureVisible(event->pos().x(), event->pos().y(), 24, 24);
    const std::optional<size_t> arrow = m_dragged ? m_dragged : arrowAt(event->position());
    setCursor(arrow ? Qt::OpenHandCursor : Qt::ArrowCursor);
    if (std::exchange(m_pointedAt, arrow) != arrow || m_dragged)
        update();
}

void PackMap::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<size_t> dragged = std::exchange(m_dragged, std::nullopt);
    const MapLayout::Node* node = m_layout.nodeAt(event->position());
    update();
    if (dragged && m_dragEnd)
        connectExit(*m_workspace.pack(), m_layout.arrows[*dragged].level, m_layout.arrows[*dragged].goal,
                    node ? std::optional(node->place) : std::nullopt);
}

void PackMap::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const MapLayout::Node* node = m_layout.nodeAt(event->position()); node && node->place.isLevel())
        Q_EMIT activated(node->place.index);
}

} // namespace kekkai
