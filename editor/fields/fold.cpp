#include "fold.h"

#include "actor.h"

namespace kekkai {

Topic topicOf(const FieldInfo& field, bool isLevels) {
    const auto isOneOf = [&](std::initializer_list<std::string_view> keys) {
        return std::ranges::contains(keys, field.key);
    };
    if (isLevels && field.section == Section::Rules)
        return Topic::Rules;
    if (isLevels)
        return isOneOf({"background", "music", "screen"}) ? Topic::Look : Topic::Main;
    static const Fields ofPaths = Travelling::fields(1);
    if (field.isStyle)
        return field.holds<Person>() ? Topic::Main : Topic::Look;
    if (ofPaths.find(field.key) || field.has(Role::Velocity) || field.has(Role::Front))
        return Topic::Motion;
    if (field.holds<Terms>() || field.key == "forSeconds")
        return Topic::Flags;
    return isOneOf({"name", "group", "properties", "points"}) ? Topic::Notes : Topic::Main;
}

Fold::Fold(Topic topic) {
    constexpr std::array titles{Phrase(),          Tr::later("Rules"), Tr::later("Flags"), Tr::later("Motion"),
                                Tr::later("Look"), Tr::later("More")};
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_heading);
    column->addWidget(m_body);
    m_form->setContentsMargins(0, 2, 2, 2);
    m_form->setVerticalSpacing(3);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_heading->setText(titles[static_cast<int>(topic)].text());
    m_heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_heading->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_heading->setIconSize({10, 10});
    m_heading->setFocusPolicy(Qt::TabFocus);
    m_heading->setStyleSheet(QStringLiteral(
        "QToolButton { border: none; border-top: 1px solid palette(mid); padding: 4px 0; font-weight: bold }"
        "QToolButton:hover, QToolButton:focus { background: palette(button) }"));
    m_heading->setVisible(topic != Topic::Main);
    connect(m_heading, &QToolButton::clicked, this, [this] { setOpen(!isOpen()); });
    setOpen(topic == Topic::Main);
}

void Fold::setOpen(bool open) {
    m_body->setVisible(open);
    m_heading->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
}

} // namespace kekkai
