#pragma once

#include "field.h"

#include <QFormLayout>
#include <QToolButton>

namespace kekkai {

/// What a field is about. The main ones are always on show.
enum class Topic { Main, Rules, Flags, Motion, Look, Notes };
inline constexpr std::array topics{Topic::Main, Topic::Rules, Topic::Flags, Topic::Motion, Topic::Look, Topic::Notes};

Topic topicOf(const FieldInfo& field, bool isLevels);

/// The fields of one topic, under a heading that shows and hides them.
class Fold : public QWidget {
    Q_OBJECT

public:
    explicit Fold(Topic topic);

    QFormLayout* form() const { return m_form; }
    QToolButton* heading() const { return m_heading; }
    bool isOpen() const { return !m_body->isHidden(); }
    void setOpen(bool open);

private:
    QToolButton* m_heading = new QToolButton;
    QWidget* m_body = new QWidget;
    QFormLayout* m_form = new QFormLayout(m_body);
};

} // namespace kekkai
