#include "score_post.h"

#include "json.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>

namespace kekkai {

namespace {

/// Qt sends a request again when its connection breaks, unless the body cannot be read twice.
class OneTimeBody : public QIODevice {
public:
    OneTimeBody(QByteArray bytes, QObject* parent) : QIODevice(parent), m_left(std::move(bytes)) {
        QIODevice::open(ReadOnly | Unbuffered);
    }
    bool isSequential() const override { return true; }
    bool reset() override { return false; }
    qint64 bytesAvailable() const override { return m_left.size(); }

private:
    qint64 readData(char* out, qint64 most) override {
        const qint64 count = std::min<qint64>(most, m_left.size());
        std::copy_n(m_left.constData(), count, out);
        m_left.remove(0, count);
        return count > 0 || most == 0 ? count : -1;
    }
    qint64 writeData(const char* /*bytes*/, qint64 /*count*/) override { return -1; }

    QByteArray m_left;
};

QString failureOf(const QNetworkReply& reply) {
    if (const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(); status != 0)
        return QStringLiteral("HTTP %1").arg(status);
    switch (reply.error()) {
    case QNetworkReply::OperationCanceledError:
    case QNetworkReply::TimeoutError:
        return Tr::tr("The server did not answer in time.");
    case QNetworkReply::RemoteHostClosedError:
    case QNetworkReply::ContentReSendError:
    case QNetworkReply::ProtocolFailure:
        return Tr::tr("The server gave no HTTP answer.");
    case QNetworkReply::SslHandshakeFailedError:
        return Tr::tr("The server's certificate could not be trusted.");
    default:
        return Tr::tr("The server could not be reached.");
    }
}

} // namespace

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
    const QByteArray body = jsonText([&](JsonWriter& out) {
        out.beginObject();
        out.key("name").string(run.name);
        out.key("score").number(run.score);
        out.end();
    });
    request.setHeader(QNetworkRequest::ContentLengthHeader, body.size());
    request.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
    auto* network = new QNetworkAccessManager(context);
    QNetworkReply* reply = network->post(request, new OneTimeBody(body, network));
    QObject::connect(reply, &QNetworkReply::readyRead, reply, [reply] { reply->skip(reply->bytesAvailable()); });
    QObject::connect(reply, &QNetworkReply::finished, context, [=] {
        network->deleteLater();
        const bool sent = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt() / 100 == 2;
        done(sent ? std::nullopt : std::optional(failureOf(*reply)));
    });
}

} // namespace kekkai
