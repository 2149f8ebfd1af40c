#pragma once

#include <QMessageBox>

namespace kekkai {

/// Shows a dialog, no larger than the screen, and waits for its answer. Input that is queued behind the answer is
/// held back until the command that asked is over, so that nothing changes under it.
int runDialog(QDialog& dialog);

/// Leaves room for the window's frame too.
void resizeWithinScreen(QWidget& window, QSize wanted);

// Message boxes that show users' text as text.

void tell(QWidget* parent, const QString& text, const QString& details = {},
          QMessageBox::Icon icon = QMessageBox::Warning);

struct Answer {
    QString label;
    QMessageBox::ButtonRole role = QMessageBox::AcceptRole;
};

/// Gives the role of the chosen answer. The first is the default, and Escape gives RejectRole.
QMessageBox::ButtonRole ask(QWidget* parent, const QString& text, const QString& details, const QList<Answer>& answers);

/// Runs `work`. If it throws, shows `failure` and the cause, and gives false.
bool attempt(QWidget* parent, const QString& failure, const std::function<void()>& work);

QStringList askOpenPaths(QWidget* parent, const QString& title, const QString& folder, const QString& filter);
/// Empty if the user declines.
QString askOpenPath(QWidget* parent, const QString& title, const QString& folder, const QString& filter);
/// Asks where to write a file, whose name will end in one of `suffixes`: one for each of the filters, which ";;" parts.
/// Empty if the user declines.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter,
                    const QStringList& suffixes = {QStringLiteral("json")});

} // namespace kekkai
