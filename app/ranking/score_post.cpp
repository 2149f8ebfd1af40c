#include "score_post.h"

#include "json.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>

namespace kekkai {

bool isScoreUrl(const QUrl& url) {
    return url.isValid() && !url.host().isEmpty() && (url.scheme() == u"http" || url.scheme() == u"https");
}

void postScore(const QUrl& url, const RankedRun& run, QObject* context,
               const std::function<void(const std::optional<QString>&)>& done) {
    if (!isScoreUrl(url))
        return done(Tr::tr("The address must begin with http:// or https://"));
    QNetworkRequest request(url);
    request.setHeader(QNetworkRequest::ContentTypeHeader, QStringLiteral("application/json"));
    // The score goes only where the user said.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setTransferTimeout(10'000);
    QByteArray body = "{\"name\": ";
    appendQuoted(body, run.name);
    auto* network = new QNetworkAccessManager(context);
    QNetworkReply* reply = network->post(request, body + ", \"score\": " + QByteArray::number(qint64{run.score}) + '}');
    QObject::connect(reply, &QNetworkReply::readyRead, reply, [reply] { reply->skip(reply->bytesAvailable()); });
    QObject::connect(reply, &QNetworkReply::finished, context, [=] {
        network->deleteLater();
        const int status = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
        if (status / 100 == 2)
            done(std::nullopt);
        else
            done(status == 0 ? reply->errorString() : QStringLiteral("HTTP %1").arg(status));
    });
}

} // namespace kekkai
