#pragma once

#include <QTcpServer>
#include <QTcpSocket>

#include <nlohmann/json.hpp>

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

namespace benchlens::testing {

/// A stand-in for a Dana dashboard on the loopback address. It answers while its thread runs an event loop.
class DanaServer {
public:
    struct Request {
        std::string path;
        QByteArray head;
        nlohmann::json body;
    };
    enum class Fault : std::uint8_t {
        None,
        LoseReply,
        DropRequest,
        Stall,
        Unavailable,
        StoreNothing,
        Redirect,
        EchoHead,
        LogOut,
        AnswerForASample,
        Flood
    };

    DanaServer() {
        if (!m_server.listen(QHostAddress::LocalHost))
            qFatal("cannot listen on the loopback address");
        QObject::connect(&m_server, &QTcpServer::newConnection, &m_server, [this] {
            while (QTcpSocket* socket = m_server.nextPendingConnection())
                QObject::connect(
                    socket, &QTcpSocket::readyRead, socket,
                    [this, socket, received = std::make_shared<QByteArray>()] { receive(*socket, *received); });
        });
    }

    QString url() const { return "http://127.0.0.1:" + QString::number(m_server.serverPort()); }

    QByteArray token = "s3cret-token";
    std::string project = "IREE";
    /// Asked for each request, which is counted from 0.
    std::function<Fault(std::size_t)> faultAt = [](std::size_t) { return Fault::None; };
    QString redirectTo;
    /// As on Dana's main branch.
    bool lacksVersion2 = false;

    std::vector<Request> requests;
    std::set<std::int64_t> builds;
    /// By series id.
    std::map<std::string, std::string> units;
    std::map<std::string, double> samples;

private:
    void receive(QTcpSocket& socket, QByteArray& received) {
        received += socket.readAll();
        const qsizetype headEnd = received.indexOf("\r\n\r\n");
        const QByteArray head = received.left(headEnd + 2);
        if (headEnd < 0 || received.size() < headEnd + 4 + header(head, "content-length").toInt())
            return;
        requests.push_back({head.split(' ').value(1).toStdString(), head,
                            nlohmann::json::parse(received.mid(headEnd + 4).toStdString(), nullptr, false)});
        received.clear();
        const Fault fault = faultAt(requests.size() - 1);
        if (fault == Fault::Stall)
            return;
        socket.write(answer(requests.back(), fault));
        socket.disconnectFromHost();
    }

    QByteArray answer(const Request& request, Fault fault) {
        switch (fault) {
        case Fault::LoseReply:
            serve(request);
            return {};
        case Fault::DropRequest:
            return {};
        case Fault::Unavailable:
            return reply(503, "<html><body>Try later</body></html>");
        case Fault::StoreNothing:
            return reply(200, "Expected application/json Content-Type");
        case Fault::Redirect:
            return reply(307, "", "Location: " + redirectTo.toUtf8() + request.path.c_str() + "\r\n");
        case Fault::LogOut:
            return reply(200, "You have successfully logged out\n");
        case Fault::AnswerForASample:
            return reply(200, "addSample successfull\n");
        case Fault::Flood:
            return reply(200, "addBuild successfull\n" + QByteArray(8 << 20, ' '));
        case Fault::EchoHead:
            return reply(400, request.head);
        default:
            return serve(request);
        }
    }

    QByteArray serve(const Request& request) {
        if (header(request.head, "authorization") != "Bearer " + token)
            return reply(401, "Wrong token");
        if (header(request.head, "content-type") != "application/json")
            return reply(200, "Expected application/json Content-Type");
        if (lacksVersion2 && request.path.starts_with("/apis/v2/"))
            return reply(500, "<html><pre>ReferenceError: err is not defined</pre></html>");
        if (const QString reason = store(request); !reason.isEmpty())
            return reply(500, "<!DOCTYPE html><html><h1>Error</h1><pre>TypeError: Cannot create property "
                              "&#39;status&#39; on string &#39;" +
                                  reason.toHtmlEscaped().toUtf8() +
                                  "&#39;\n    at Object.next (server.js:1:1)</pre></html>");
        return reply(200,
                     QByteArray::fromStdString(request.path.substr(request.path.rfind('/') + 1)) + " successfull\n");
    }

    /// Returns the reason for refusing.
    QString store(const Request& request) {
        const nlohmann::json& body = request.body;
        const bool replaces = body.value("override", false);
        if (body.at("projectId") != project)
            return "projectId does not exist";
        if (request.path == "/apis/addBuild")
            return builds.insert(body.at("build").at("buildId").get<std::int64_t>()).second || replaces
                       ? ""
                       : "Build already exist";
        const std::string id = body.at("serieId");
        if (request.path == "/apis/v2/addSerie") {
            const auto [unit, isNew] = units.emplace(id, body.at("serieUnit"));
            if (body.at("serieUnit") != unit->second)
                return "Unit mismatched";
            return isNew || replaces ? "" : "Serie already exist";
        }
        const nlohmann::json& sample = body.at("sample");
        if (request.path != "/apis/v2/addSample" || !units.contains(id) ||
            !builds.contains(sample.at("buildId").get<std::int64_t>()))
            return "serieId or buildId does not exist";
        if (sample.at("value") == 0)
            return "sample.value is zero";
        if (samples.contains(id) && !replaces)
            return "Sample already exist";
        samples[id] = sample.at("value");
        return {};
    }

    static QByteArray header(const QByteArray& head, const QByteArray& name) {
        for (const QByteArray& line : head.split('\n'))
            if (line.toLower().startsWith(name + ':'))
                return line.mid(name.size() + 1).trimmed();
        return {};
    }

    static QByteArray reply(int code, const QByteArray& body, const QByteArray& headers = {}) {
        return "HTTP/1.1 " + QByteArray::number(code) + " Reply\r\nConnection: close\r\n" + headers +
               "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
    }

    QTcpServer m_server;
};

} // namespace benchlens::testing
