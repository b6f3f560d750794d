#pragma once

#include <QNetworkAccessManager>
#include <QUrl>

#include <chrono>
#include <functional>

namespace benchlens {

struct DanaReply {
    enum class Status : std::uint8_t {
        Stored,
        /// The server has it already: from an earlier upload, or from an attempt whose reply was lost.
        AlreadyThere,
        /// This request is at fault, and would be refused again.
        Refused,
        /// No request can succeed: a wrong token, a redirect, or a server that is not Dana.
        Rejected,
        /// No answer, or passing trouble. The server may have stored it all the same.
        Unanswered
    };
    Status status = Status::Stored;
    /// Never holds the token.
    QString reason;
};

/// Posts to a Dana dashboard. It follows no redirect, so the token goes to the given host alone.
class DanaClient {
public:
    struct Settings {
        QUrl url;
        QString token;
        std::chrono::milliseconds timeout;
        int retries = 0;
        /// Called before each further attempt.
        std::function<void(const QString& reason)> retrying;
    };
    explicit DanaClient(Settings settings);

    /// Retries while unanswered. That is safe: builds and series replace themselves, and a repeated sample is refused.
    DanaReply post(const QString& path, const QByteArray& body);

private:
    DanaReply attempt(const QString& path, const QByteArray& body);
    QString excerpt(QString serverText) const;

    Settings m_settings;
    QNetworkAccessManager m_network;
};

bool isLoopback(const QUrl& url);

} // namespace benchlens
