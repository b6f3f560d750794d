#include "app/cli/pipelines/dana/dana_client.h"

#include "models/base/tr.h"

#include <QEventLoop>
#include <QHostAddress>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTimer>

#include <algorithm>
#include <memory>

namespace benchlens {
namespace {

using namespace std::chrono_literals;
using Status = DanaReply::Status;

constexpr qint64 longestReply = 1 << 20;

QString unescapedHtml(QString text) {
    text.replace("<br>", "\n").replace("&nbsp;", " ").replace("&lt;", "<").replace("&gt;", ">");
    text.replace("&quot;", "\"").replace("&#34;", "\"").replace("&#39;", "'").replace("&#x27;", "'");
    return text.replace("&amp;", "&");
}

struct ErrorPage {
    QString reason;
    bool isRefusal = false;
};

/// Dana throws while it reports a refusal, so the reason is quoted in a JavaScript error in the page's first <pre>.
ErrorPage readErrorPage(const QString& page) {
    static const QRegularExpression block("<pre[^>]*>(.*?)</pre>", QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression quoted(R"(on string '(.*?)'\s*(?:\n|$))",
                                           QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression known("already exist|is zero|Unit mismatched|conversion failed|does not exist");
    const QRegularExpressionMatch pre = block.match(page);
    const QString text = unescapedHtml(pre.hasMatch() ? pre.captured(1) : page);
    if (const QRegularExpressionMatch reason = quoted.match(text); reason.hasMatch())
        return {reason.captured(1), true};
    for (const QString& line : text.split('\n'))
        if (line.contains(known))
            return {line, true};
    return {pre.hasMatch() || !page.contains('<') ? text : QString()};
}

void waitFor(std::chrono::milliseconds time) {
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

} // namespace

bool isLoopback(const QUrl& url) {
    return url.host() == u"localhost" || QHostAddress(url.host()).isLoopback();
}

DanaClient::DanaClient(Settings settings) : m_settings(std::move(settings)) {
    m_network.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
    if (isLoopback(m_settings.url))
        m_network.setProxy(QNetworkProxy::NoProxy);
}

DanaReply DanaClient::post(const QString& path, const QByteArray& body) {
    std::chrono::milliseconds pause = 500ms;
    for (int retriesLeft = m_settings.retries;; --retriesLeft) {
        DanaReply reply = attempt(path, body);
        if (reply.status != Status::Unanswered || retriesLeft <= 0)
            return reply;
        m_settings.retrying(reply.reason);
        waitFor(pause);
        pause = std::min<std::chrono::milliseconds>(pause * 2, 30s);
    }
}

DanaReply DanaClient::attempt(const QString& path, const QByteArray& body) {
    QUrl url = m_settings.url.adjusted(QUrl::StripTrailingSlash);
    url.setPath((url.path() == u"/" ? QString() : url.path()) + path);
    QNetworkRequest request(url);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    request.setRawHeader("Authorization", "Bearer " + m_settings.token.toUtf8());

    const std::unique_ptr<QNetworkReply> reply(m_network.post(request, body));
    reply->setReadBufferSize(longestReply);
    QEventLoop loop;
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    QByteArray received;
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, [&] {
        received += reply->read(longestReply + 1 - received.size());
        if (received.size() > longestReply)
            loop.quit();
    });
    QTimer::singleShot(m_settings.timeout, &loop, &QEventLoop::quit);
    loop.exec();
    if (received.size() > longestReply) {
        reply->abort();
        return {Status::Rejected, Tr::tr("The server's reply is longer than the limit of 1 MiB, so it is not Dana's.")};
    }
    if (!reply->isFinished()) {
        reply->abort();
        const std::chrono::duration<double> seconds = m_settings.timeout;
        return {Status::Unanswered, Tr::tr("The server did not answer within %1 s.").arg(seconds.count())};
    }

    const int code = reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    const QString text = QString::fromUtf8(received);
    const auto answered = [&](const QString& said) {
        return Tr::tr("The server answered %1: %2").arg(QString::number(code), excerpt(said));
    };
    if (code == 200 && reply->error() == QNetworkReply::NoError && text == path.section(u'/', -1) + " successfull\n")
        return {};
    if (code == 0 || (code == 200 && reply->error() != QNetworkReply::NoError))
        return {reply->error() == QNetworkReply::SslHandshakeFailedError ? Status::Rejected : Status::Unanswered,
                excerpt(reply->errorString())};
    if (code == 200)
        return {Status::Rejected, Tr::tr("The server answered 200 without storing anything: %1").arg(excerpt(text))};
    if (code / 100 == 3)
        return {
            Status::Rejected,
            Tr::tr("The server redirects to %1. The token is not sent on; give that address as --url if you trust it.")
                .arg(excerpt(QString::fromUtf8(reply->rawHeader("Location"))))};

    const ErrorPage page = readErrorPage(text);
    if (code == 500 && path.contains(u"/v2/") && text.contains(u"err is not defined"))
        return {Status::Rejected, Tr::tr("The server lacks %1, which Dana has only on its branch “iree”.").arg(path)};
    if (code == 500 && page.isRefusal)
        return {page.reason.contains("already exist") ? Status::AlreadyThere : Status::Refused, excerpt(page.reason)};
    const bool mayPass = code >= 500 || code == 408 || code == 429;
    const QString phrase = reply->attribute(QNetworkRequest::HttpReasonPhraseAttribute).toString();
    return {mayPass ? Status::Unanswered : Status::Rejected, answered(page.reason.isEmpty() ? phrase : page.reason)};
}

QString DanaClient::excerpt(QString serverText) const {
    // A server or proxy may echo the request's headers.
    for (const QString& spelling : {m_settings.token, m_settings.token.toHtmlEscaped(),
                                    QString::fromLatin1(QUrl::toPercentEncoding(m_settings.token))})
        serverText.replace(spelling, "***");
    return serverText.simplified().left(300);
}

} // namespace benchlens
