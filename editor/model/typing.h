#pragma once

#include <QObject>
#include <QPointer>

#include <functional>

namespace kekkai {

/// What has been typed in a field, and is not yet in its document. There is one keyboard, so there is one such draft.
///
/// A field only says that it was edited. The draft is committed here: when the field loses the keyboard, when anything
/// else is clicked, and before every command.
class Typing : public QObject {
    Q_OBJECT

public:
    /// `submit` puts the field's text, as it is when called, in the document.
    void edit(QObject* field, std::function<void()> submit);
    bool isPending() const { return !m_field.isNull(); }
    bool isIn(const QObject* field) const { return m_field == field; }
    void commit();
    void discard();
    /// Submits the draft, which stays pending. Meanwhile nothing may complain of it, since it is unfinished.
    void dryRun();
    bool isDryRun() const { return m_dryRun; }

Q_SIGNALS:
    /// The draft was edited or dropped.
    void changed();

private:
    bool eventFilter(QObject* receiver, QEvent* event) override;

    QPointer<QObject> m_field;
    std::function<void()> m_submit;
    bool m_dryRun = false;
};

} // namespace kekkai
