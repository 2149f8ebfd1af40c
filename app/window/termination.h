#pragma once

#include <QObject>

#include <functional>

namespace kekkai {

/// Runs `lastWords` on the UI thread when the system asks the program to end, by a signal or by logging out, for as
/// long as `owner` lives. After a signal the program then ends as it would have.
void beforeTermination(QObject* owner, const std::function<void()>& lastWords);

} // namespace kekkai
