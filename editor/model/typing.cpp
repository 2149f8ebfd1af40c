#include "typing.h"

#include <QFocusEvent>
#include <QGuiApplication>
#include <QInputMethod>
#include <QScopedValueRollback>

#include <utility>

namespace kekkai {

namespace {

bool isWithin(const QObject* object, const QObject* ancestor) {
    while (object && object != ancestor)
        object = object->parent();
    return object != nullptr;
}

} // namespace

void Typing::edit(QObject* field, std::function<void()> submit) {
    if (isPending() && !isIn(field))
        commit();
    m_field = field;
    m_submit = std::move(submit);
    qApp->installEventFilter(this);
    Q_EMIT changed();
}

void Typing::commit() {
    // What an input method is still composing counts too.
    QGuiApplication::inputMethod()->commit();
    if (!isPending())
        return;
    const auto submit = m_submit;
    discard();
    submit();
}

void Typing::discard() {
    if (!std::exchange(m_field, nullptr))
        return;
    qApp->removeEventFilter(this);
    Q_EMIT changed();
}

void Typing::dryRun() {
    const QScopedValueRollback dry(m_dryRun, true);
    if (isPending())
        m_submit();
}

bool Typing::eventFilter(QObject* receiver, QEvent* event) {
    const bool leaves = event->type() == QEvent::FocusOut && isIn(receiver) &&
                        static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason;
    const bool clicksAway =
        event->type() == QEvent::MouseButtonPress && receiver->isWidgetType() && !isWithin(receiver, m_field);
    if (leaves || clicksAway)
        commit();
    return false;
}

} // namespace kekkai
