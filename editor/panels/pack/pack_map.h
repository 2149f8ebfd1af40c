#pragma once

#include "map_layout.h"
#include "pack/check_pack.h"
#include "workspace.h"

#include <QPainterPath>
#include <QWidget>

namespace kekkai {

/// The open pack's levels as thumbnails, and their exits as arrows, which are dragged to connect.
class PackMap : public QWidget {
    Q_OBJECT

public:
    explicit PackMap(Workspace& workspace);

    void present(std::shared_ptr<const Pack> pack);
    /// By level. With none, they are still being worked out.
    void setVerdicts(std::vector<LevelVerdict> verdicts);
    const MapLayout& mapLayout() const { return m_layout; }

Q_SIGNALS:
    void chosen(kekkai::Destination place);
    void activated(int level);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    QPainterPath pathOf(const MapLayout::Arrow& arrow) const;
    /// Its place among the layout's.
    std::optional<size_t> arrowAt(QPointF point) const;
    QString labelOf(const MapLayout::Arrow& arrow) const;
    void paintNode(QPainter& painter, const MapLayout::Node& node, const QString& title);
    void paintArrow(QPainter& painter, size_t place) const;

    Workspace& m_workspace;
    std::shared_ptr<const Pack> m_pack = std::make_shared<const Pack>();
    MapLayout m_layout{*m_pack};
    std::vector<LevelVerdict> m_verdicts;
    std::map<std::shared_ptr<const Level>, QImage> m_thumbnails;
    std::optional<size_t> m_dragged;
    std::optional<size_t> m_pointedAt;
    std::optional<QPointF> m_dragEnd; ///< Once it has left where it began.
    QPointF m_pressedAt;
};

} // namespace kekkai
