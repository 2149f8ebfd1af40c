#include "field_editor.h"
#include "panel.h"
#include "retranslate.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPlainTextEdit>

namespace kekkai {

namespace {

/// Each page costs two widgets, so a list longer than anyone would type shows only its start.
constexpr int mostPagesShown = 100;

/// One language of one message. It wraps and grows, Enter ends it, and Shift+Enter breaks the line.
class MessageBox : public QPlainTextEdit {
public:
    MessageBox(std::function<void(const QString&)> submit, std::function<void()> done)
        : m_submit(std::move(submit)), m_done(std::move(done)) {
        setTabChangesFocus(true);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
                [this](QSizeF lines) { fit(lines.height()); });
        fit(1);
    }

    void present(const QString& text) {
        m_presented = text;
        if (toPlainText() != text && !(hasFocus() && document()->isModified()))
            setPlainText(text);
    }

private:
    void fit(double lines) {
        setFixedHeight(std::clamp(static_cast<int>(lines), 1, 8) * (fontMetrics().lineSpacing() + 2) + 12);
    }
    void focusOutEvent(QFocusEvent* event) override {
        QPlainTextEdit::focusOutEvent(event);
        if (!document()->isModified())
            return;
        document()->setModified(false);
        m_submit(toPlainText());
    }
    void keyPressEvent(QKeyEvent* event) override {
        const bool enter = (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
                           !event->modifiers().testFlag(Qt::ShiftModifier);
        if (event->key() == Qt::Key_Escape)
            setPlainText(m_presented);
        if (enter || event->key() == Qt::Key_Escape)
            m_done();
        else
            QPlainTextEdit::keyPressEvent(event);
    }

    std::function<void(const QString&)> m_submit;
    std::function<void()> m_done;
    QString m_presented;
};

class PageList : public QWidget {
public:
    explicit PageList(FieldLink link) : m_link(std::move(link)), m_column(new QVBoxLayout(this)) {
        m_column->setContentsMargins({});
    }

    void present(const Texts& texts) {
        m_shown = std::min(static_cast<int>(texts.size()), mostPagesShown);
        while (std::ssize(m_pages) < m_shown)
            addPage();
        for (int index = 0; index < std::ssize(m_pages); ++index) {
            m_pages[index].row->setVisible(index < m_shown);
            m_pages[index].english->present(texts.value(index).en);
            m_pages[index].japanese->present(texts.value(index).ja);
        }
    }

    void append() {
        alter([](Texts& texts) { texts.emplace_back(); });
        if (m_shown > 0)
            (shownLanguage() == Language::Japanese ? m_pages[m_shown - 1].japanese : m_pages[m_shown - 1].english)
                ->setFocus();
    }

private:
    struct Page {
        QWidget* row;
        MessageBox* english;
        MessageBox* japanese;
    };

    void alter(const std::function<void(Texts&)>& edit) const {
        m_link.alter(
            [&](Value value) {
                edit(std::get<Texts>(value));
                return value;
            },
            FieldLink::How::Commit);
    }

    MessageBox* boxFor(int index, QString Text::*language, const QString& name) {
        auto* box = new MessageBox(
            [=, this](const QString& typed) {
                alter([&](Texts& texts) {
                    if (index < texts.size())
                        texts[index].*language = typed;
                });
            },
            m_link.done);
        box->setPlaceholderText(name);
        box->setAccessibleName(QStringLiteral("%1 %2").arg(name).arg(index + 1));
        return box;
    }

    void addPage() {
        const int index = static_cast<int>(m_pages.size());
        const Page& page = m_pages.emplace_back(Page{new QWidget, boxFor(index, &Text::en, Tr::tr("English")),
                                                     boxFor(index, &Text::ja, Tr::tr("Japanese"))});
        auto* boxes = new QVBoxLayout;
        boxes->setSpacing(1);
        boxes->addWidget(page.english);
        boxes->addWidget(page.japanese);
        auto* row = new QHBoxLayout(page.row);
        row->setContentsMargins({});
        row->setSpacing(0);
        row->addLayout(boxes, 1);
        addIconButton(row, Icon::Remove, Tr::later("Remove the message"), [=, this] {
            m_link.done();
            alter([&](Texts& texts) {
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

FieldEditor makeMessagesEditor(const FieldLook& field, const FieldLink& link) {
    auto* pages = new PageList(link);
    pages->setObjectName(field.key);
    const ListHeading heading(field.label);
    addIconButton(heading.row, Icon::Add, Tr::later("Add a message"), [=] {
        link.done();
        pages->append();
    });
    return {heading.widget, pages, true, [=](const std::optional<Value>& value) {
                heading.present(value.has_value());
                pages->present(std::get<Texts>(value.value_or(field.initial)));
            }};
}

} // namespace kekkai
