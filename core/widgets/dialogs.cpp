#include "dialogs.h"

#include "file_error.h"

#include <QApplication>
#include <QFileDialog>
#include <QKeyEvent>
#include <QPointer>
#include <QPushButton>
#include <QScreen>

namespace kekkai {

namespace {

void fill(QMessageBox& box, const QString& text, const QString& details) {
    box.setWindowTitle(QStringLiteral("Kekkai"));
    // The informative text would ignore the format, so the details go in the main text.
    box.setTextFormat(Qt::PlainText);
    box.setText(details.isEmpty() ? text : text + QStringLiteral("\n\n") + details);
}

/// Takes the windows' input while it lives, and then posts it again.
class InputHold : public QObject {
public:
    InputHold() { qApp->installEventFilter(this); }
    ~InputHold() override {
        for (auto& [window, event] : m_held)
            if (window)
                QCoreApplication::postEvent(window, event.release());
    }

private:
    bool eventFilter(QObject* receiver, QEvent* event) override {
        if (!receiver->isWindowType() || !event->isInputEvent())
            return false;
        if (event->type() != QEvent::ShortcutOverride)
            m_held.emplace_back(receiver, event->clone());
        event->accept();
        return true;
    }

    std::vector<std::pair<QPointer<QObject>, std::unique_ptr<QEvent>>> m_held;
};

QStringList askPaths(QFileDialog& dialog) {
    return runDialog(dialog) == QDialog::Accepted ? dialog.selectedFiles() : QStringList();
}

} // namespace

void resizeWithinScreen(QWidget& window, QSize wanted) {
    window.resize(wanted.boundedTo(window.screen()->availableSize() - QSize(16, 48)));
}

int runDialog(QDialog& dialog) {
    if (dialog.testAttribute(Qt::WA_Resized))
        resizeWithinScreen(dialog, dialog.size());
    std::optional<InputHold> hold;
    const QObject context;
    QObject::connect(&dialog, &QDialog::finished, &context, [&] {
        if (!hold)
            hold.emplace();
    });
    return dialog.exec();
}

void tell(QWidget* parent, const QString& text, const QString& details, QMessageBox::Icon icon) {
    QMessageBox box(parent);
    box.setIcon(icon);
    fill(box, text, details);
    runDialog(box);
}

QMessageBox::ButtonRole ask(QWidget* parent, const QString& text, const QString& details,
                            const QList<Answer>& answers) {
    QMessageBox box(parent);
    box.setIcon(QMessageBox::Question);
    fill(box, text, details);
    for (const Answer& answer : answers) {
        QPushButton* button = box.addButton(answer.label, answer.role);
        if (!box.defaultButton())
            box.setDefaultButton(button);
        if (answer.role == QMessageBox::RejectRole)
            box.setEscapeButton(button);
    }
    runDialog(box);
    return box.clickedButton() ? box.buttonRole(box.clickedButton()) : QMessageBox::RejectRole;
}

bool attempt(QWidget* parent, const QString& failure, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::exception& error) {
        tell(parent, failure, causeOf(error));
    }

    return false;
}

QStringList askOpenPaths(QWidget* parent, const QString& title, const QString& folder, const QString& filter) {
    QFileDialog dialog(parent, title, folder, filter);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return askPaths(dialog);
}

QString askOpenPath(QWidget* parent, const QString& title, const QString& folder, const QString& filter) {
    QFileDialog dialog(parent, title, folder, filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return askPaths(dialog).value(0);
}

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter,
                    const QStringList& suffixes) {
    QFileDialog dialog(parent, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffixes.first());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& chosen) {
        dialog.setDefaultSuffix(suffixes.value(dialog.nameFilters().indexOf(chosen), suffixes.first()));
    });
    QString path = askPaths(dialog).value(0);
    if (path.isEmpty() || suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        return path;
    // The dialog takes the "2" of "stage 1.2" for a suffix.
    path += u'.' + dialog.defaultSuffix();
    if (!QFileInfo::exists(path))
        return path;
    const auto answer =
        ask(parent, Tr::tr("%1 already exists. Replace it?").arg(QFileInfo(path).fileName()), {},
            {{Tr::tr("Cancel"), QMessageBox::RejectRole}, {Tr::tr("Overwrite"), QMessageBox::DestructiveRole}});
    return answer == QMessageBox::RejectRole ? QString() : path;
}

} // namespace kekkai
