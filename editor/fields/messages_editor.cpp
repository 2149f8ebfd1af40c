#include "field_editor.h"
#include "icon_button.h"
#include "retranslate.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPlainTextEdit>

namespace kekkai {

namespace {

/// Each page costs two widgets, so a list longer than anyone would type shows only its start.
constexpr int mostPagesShown = 100;

/// One language of one message. It wraps and grows. Escape or Ctrl+Enter leaves it, and keeps what was typed.
class MessageEntry : public QPlainTextEdit {
public:
    MessageEntry(const FieldLink& link, QString language, const std::function<void(const QString&)>& submit)
        : m_link(link), m_language(std::move(language)) {
        setTabChangesFocus(true);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
                [this](QSizeF lines) { fit(lines.height()); });
        connect(this, &QPlainTextEdit::textChanged, this, [this, submit] {
            if (toPlainText() != m_presented || m_link.typing->isIn(this))
                m_link.typing->edit(this, [this, submit] { submit(toPlainText()); });
        });
        fit(1);
    }

    /// Nothing shows as mixed.
    void present(const std::optional<QString>& text) {
        setPlaceholderText(text ? m_language : Tr::tr("%1 (%2)").arg(m_language, Tr::tr("Mixed")));
        if (m_link.typing->isIn(this))
            return;
        if (toPlainText() != text.value_or(QString())) {
            const QSignalBlocker quiet(this);
            setPlainText(text.value_or(QString()));
        }
        m_presented = toPlainText();
    }

private:
    void fit(double lines) {
        setFixedHeight(std::clamp(static_cast<int>(lines), 1, 8) * (fontMetrics().lineSpacing() + 2) + 12);
    }
    void keyPressEvent(QKeyEvent* event) override {
        const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (event->key() == Qt::Key_Escape || (enter && event->modifiers().testFlag(Qt::ControlModifier)))
            m_link.done();
        else
            QPlainTextEdit::keyPressEvent(event);
    }

    FieldLink m_link;
    QString m_language;
    QString m_presented;
};

class PageList : public QWidget {
public:
    explicit PageList(FieldLink link) : m_link(std::move(link)), m_column(new QVBoxLayout(this)) {
        m_column->setContentsMargins({});
    }

    /// With several owners, a page is edited in each that has it.
    void present(Values values) {
        m_shown = 0;
        for (const Value& value : values)
            m_shown = std::clamp(static_cast<int>(std::get<Messages>(value).size()), m_shown, mostPagesShown);
        while (std::ssize(m_pages) < m_shown)
            addPage();
        for (int index = 0; index < std::ssize(m_pages); ++index) {
            m_pages[index].row->setVisible(index < m_shown);
            m_pages[index].earlier->setEnabled(index > 0);
            m_pages[index].later->setEnabled(index + 1 < m_shown);
            m_pages[index].english->present(
                common<Messages>(values, [&](const Messages& texts) { return texts.value(index).en; }));
            m_pages[index].japanese->present(
                common<Messages>(values, [&](const Messages& texts) { return texts.value(index).ja; }));
            std::vector<Value> conditions;
            for (const Value& value : values)
                conditions.emplace_back(std::get<Messages>(value).value(index).when);
            m_pages[index].when.present(conditions);
        }
    }

    void append() {
        m_link.edit<Messages>([](Messages& texts) { texts.emplace_back(); });
        if (m_shown > 0)
            (shownLanguage() == Language::Japanese ? m_pages[m_shown - 1].japanese : m_pages[m_shown - 1].english)
                ->setFocus();
    }

private:
    struct Page {
        QWidget* row;
        MessageEntry* english;
        MessageEntry* japanese;
        FieldEditor when;
        QToolButton* earlier = nullptr;
        QToolButton* later = nullptr;
    };

    MessageEntry* boxFor(int index, QString Text::* language, const QString& name) {
        auto* box = new MessageEntry(m_link, name, [=, this](const QString& typed) {
            m_link.edit<Messages>([&](Messages& texts) {
                if (index < texts.size())
                    texts[index].*language = typed;
            });
        });
        box->setAccessibleName(QStringLiteral("%1 %2").arg(name).arg(index + 1));
        return box;
    }

    FieldEditor conditionFor(int index) {
        FieldLink link = m_link;
        link.alter = [whole = m_link, index](const FieldLink::Alter& alter, FieldLink::How) {
            whole.edit<Messages>([&](Messages& texts) {
                if (index < texts.size())
                    texts[index].when = std::get<Terms>(alter(texts[index].when));
            });
        };
        FieldEditor editor = makeFieldEditor({"when", Tr::later("Said when"), Terms{}}, link);
        editor.control->setObjectName(QStringLiteral("saidWhen%1").arg(index + 1));
        return editor;
    }

    void swapWithNext(int index) {
        m_link.done();
        m_link.edit<Messages>([&](Messages& texts) {
            if (index + 1 < texts.size())
                texts.swapItemsAt(index, index + 1);
        });
    }

    void addPage() {
        const int index = static_cast<int>(m_pages.size());
        Page& page = m_pages.emplace_back(Page{new QWidget, boxFor(index, &Text::en, Tr::tr("English")),
                                               boxFor(index, &Text::ja, Tr::tr("Japanese")), conditionFor(index)});
        auto* grid = new QGridLayout(page.row);
        grid->setContentsMargins(0, 0, 0, 4);
        grid->setHorizontalSpacing(4);
        grid->setVerticalSpacing(1);
        for (int row = 0; MessageEntry* box : {page.english, page.japanese}) {
            auto* tag = new QLabel(row == 0 ? QStringLiteral("EN") : QStringLiteral("JA"));
            tag->setForegroundRole(QPalette::PlaceholderText);
            grid->addWidget(box, row, 0);
            grid->addWidget(tag, row++, 1);
        }
        auto* foot = new QHBoxLayout;
        foot->setSpacing(0);
        page.when.label->setForegroundRole(QPalette::PlaceholderText);
        foot->addWidget(page.when.label);
        foot->addSpacing(4);
        foot->addWidget(page.when.control, 1);
        grid->addLayout(foot, 2, 0, 1, 2);
        page.earlier =
            addIconButton(foot, Icon::Up, Tr::later("Say it earlier"), [=, this] { swapWithNext(index - 1); });
        page.later = addIconButton(foot, Icon::Down, Tr::later("Say it later"), [=, this] { swapWithNext(index); });
        addIconButton(foot, Icon::Remove, Tr::later("Remove the message"), [=, this] {
            m_link.done();
            m_link.edit<Messages>([&](Messages& texts) {
                if (index < texts.size())
                    texts.removeAt(index);
            });
        });
        m_column->addWidget(page.row);
    }

    FieldLink m_link;
    QVBoxLayout* m_column;
    std::vector<Page> m_pages;
    int m_shown = 0;
};

} // namespace

FieldEditor makeMessagesEditor(const FieldInfo& field, const FieldLink& link) {
    auto* pages = new PageList(link);
    pages->setObjectName(field.keyText());
    const ListHeading heading(field.label);
    addIconButton(heading.row, Icon::Add, Tr::later("Add a message"), [=] {
        link.done();
        pages->append();
    });
    heading.present(true);
    return {heading.widget, pages, true, [=](Values values) { pages->present(values); }};
}

} // namespace kekkai
