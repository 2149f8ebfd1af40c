#include "status_line.h"

#include "play_words.h"
#include "retranslate.h"

#include <QApplication>

namespace kekkai {

StatusLine::StatusLine(Workspace& workspace, Canvas& canvas, Playtest& playtest)
    : m_canvas(canvas), m_playtest(playtest), m_hint(plainLabel()), m_place(new QLabel) {
    m_hint->setObjectName(QStringLiteral("hint"));
    m_hint->setWordWrap(false);
    m_hint->setIndent(6);
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_place->setFixedSize(fontMetrics().horizontalAdvance(QStringLiteral("000000, 000000   0000%")),
                          fontMetrics().height() + 6);
    m_sign->setObjectName(QStringLiteral("sign"));
    m_sign->setIndent(6);
    addWidget(m_sign);
    m_sign->hide();
    addWidget(m_hint, 1);
    addPermanentWidget(m_place);
    setSizeGripEnabled(false);
    setContentsMargins(0, 0, 8, 0);

    m_messageTimer.setSingleShot(true);
    connect(&m_messageTimer, &QTimer::timeout, this, [this] {
        m_hint->setPalette({});
        m_sign->hide();
        follow();
    });
    connect(&workspace, &Workspace::statusMessage, this,
            [this](const QString& cause) { say(cause, icon(Icon::Error), 0xffff8a80); });
    connect(&workspace, &Workspace::statusNews, this,
            [this](const QString& news) { say(news, iconNamed(QStringLiteral("done")), 0xff8ae6a2); });
    connect(&canvas, &Canvas::statusChanged, this, &StatusLine::follow);
    connect(&canvas, &Canvas::cameraChanged, this, &StatusLine::follow);
    connect(&playtest, &Playtest::stateChanged, this, &StatusLine::follow);
    connect(qApp, &QApplication::focusChanged, this, &StatusLine::follow);
}

void StatusLine::say(const QString& text, const QIcon& sign, const QColor& color) {
    QPalette loud = palette();
    loud.setColor(QPalette::WindowText, color);
    m_hint->setPalette(loud);
    m_hint->setText(text.simplified());
    m_sign->setPixmap(sign.pixmap(fontMetrics().height()));
    m_sign->setVisible(!text.isEmpty());
    m_messageTimer.start(text.isEmpty() ? 0 : 5000);
}

void StatusLine::follow() {
    const auto pointer = m_canvas.pointer();
    const QString place =
        pointer ? QStringLiteral("%1, %2   ").arg(std::llround(pointer->x)).arg(std::llround(pointer->y)) : QString();
    m_place->setText(
        place + numberText(roundedTo(m_canvas.camera().zoom * 100, m_canvas.camera().zoom < 0.1 ? 0.01 : 1)) + u'%');
    if (m_messageTimer.isActive())
        return;
    if (!m_playtest.view().hasFocus())
        m_hint->setText(m_canvas.hint());
    else if (m_playtest.isPaused())
        m_hint->setText(Tr::tr("Paused · P or click: play on · F7: one tick · Drag the timeline: rewind · Esc: stop"));
    else
        m_hint->setText(wordsFor(m_playtest.timeline().world().scene->rules.mode).playtestKeys.text());
}

} // namespace kekkai
