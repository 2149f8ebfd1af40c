#include "icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

#include <array>

namespace kekkai {

namespace {

using Drawing = std::function<void(QPainter&)>;

/// Calls a function that draws in a 24 x 24 square.
class DrawnIcon : public QIconEngine {
public:
    explicit DrawnIcon(Drawing draw) : m_draw(std::move(draw)) {}

    QIconEngine* clone() const override { return new DrawnIcon(m_draw); }
    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return {{32, 32}, {128, 128}};
    }
    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const double size = std::min(rect.width(), rect.height());
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(mode == QIcon::Disabled ? 0.3 : 1);
        painter->translate(QRectF(rect).center() - QPointF(size, size) / 2);
        painter->scale(size / iconSide, size / iconSide);
        m_draw(*painter);
        painter->restore();
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

private:
    Drawing m_draw;
};

} // namespace

QIcon drawnIcon(Drawing draw) {
    return QIcon(new DrawnIcon(std::move(draw)));
}

QIcon iconNamed(const QString& name) {
    const QString file = QStringLiteral(":/icons/%1.svg").arg(name);
    return QFile::exists(file) ? drawnIcon([file](QPainter& painter) {
        QSvgRenderer(file).render(&painter, QRectF(0, 0, iconSide, iconSide));
    })
                               : QIcon();
}

QIcon icon(Icon which) {
    constexpr std::array names{"select",  "nodes",  "new",        "open",   "save",  "undo",    "redo",       "play",
                               "pause",   "step",   "stop",       "grid",   "snap",  "joint",   "motion",     "reach",
                               "frame",   "ghost",  "hit-shapes", "solve",  "add",   "remove",  "up",         "down",
                               "visible", "locked", "to-layer",   "relink", "error", "warning", "application"};
    static_assert(names.size() == static_cast<size_t>(Icon::Application) + 1);
    return iconNamed(names[static_cast<int>(which)]);
}

} // namespace kekkai
