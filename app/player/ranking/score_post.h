#pragma once

#include "ranking.h"

#include <QUrl>

namespace kekkai {

/// Only http and https, with a host.
bool isScoreUrl(const QUrl& url);

/// POSTs the name and the score as JSON, and blocks nothing. `done` gets the cause of a failure, or nothing on
/// success. It is not called once `context` is gone.
void postScore(const QUrl& url, const RankedRun& run, QObject* context,
               const std::function<void(const std::optional<QString>&)>& done);

} // namespace kekkai
