#include "app/cli/pipelines/dana/dana_transfer.h"

#include "models/base/tr.h"

#include <cmath>

namespace benchlens {
namespace {

using Status = DanaReply::Status;

class Transfer {
public:
    Transfer(const DanaBuild& build, DanaClient* client, bool printBodies, Console& console)
        : m_build(build), m_client(client), m_printBodies(printBodies), m_console(console) {}

    bool send(std::span<const DanaSeries> all) {
        if (const DanaReply reply = post(buildRequest(m_build)); !isStored(reply)) {
            m_console.say(Tr::tr("Build %1 was not stored. %2").arg(QString::number(m_build.id), reply.reason));
            m_stopped = true;
        }
        for (std::size_t index = 0; index < all.size(); ++index) {
            const QString name = toQString(all[index].name);
            if (m_stopped) {
                m_missing << Tr::tr("Not uploaded: %1").arg(name);
                continue;
            }
            const QString result = sendSeries(all[index]);
            if (m_client != nullptr)
                m_console.say(QStringLiteral("[%1/%2] %3: %4")
                                  .arg(QString::number(index + 1), QString::number(all.size()), name, result));
        }
        if (m_client != nullptr)
            account(all.size());
        return m_missing.isEmpty();
    }

private:
    static bool isStored(const DanaReply& reply) {
        return reply.status == Status::Stored || reply.status == Status::AlreadyThere;
    }

    DanaReply post(const DanaRequest& request) {
        if (m_printBodies)
            m_console.write("API request payload: " + request.body + '\n');
        return m_client != nullptr ? m_client->post(request.path, QByteArray::fromStdString(request.body))
                                   : DanaReply();
    }

    /// Returns what became of it.
    QString sendSeries(const DanaSeries& series) {
        const QString name = toQString(series.name);
        if (const DanaReply reply = post(seriesRequest(m_build, series)); !isStored(reply))
            return fail(Tr::tr("Not uploaded: %1").arg(name), reply);
        if (series.value == 0 || !std::isfinite(series.value)) {
            m_console.say(series.value == 0
                              ? Tr::tr("%1 is zero, which Dana refuses, so its sample is left out.").arg(name)
                              : Tr::tr("%1 is not a finite number, so its sample is left out.").arg(name));
            ++m_leftOut;
            return Tr::tr("left out");
        }
        if (std::abs(std::round(series.value * 100) / 100 - series.value) > std::abs(series.value) / 100)
            m_console.say(
                Tr::tr("%1 is %2, of which Dana keeps only two decimals.").arg(name, QString::number(series.value)));

        const DanaReply reply = post(sampleRequest(m_build, series));
        if (reply.status == Status::Unanswered)
            return fail(Tr::tr("Sent without an answer, so perhaps not uploaded: %1").arg(name), reply);
        if (!isStored(reply))
            return fail(Tr::tr("Not uploaded: %1").arg(name), reply);
        ++(reply.status == Status::Stored ? m_stored : m_alreadyThere);
        return reply.status == Status::Stored ? Tr::tr("uploaded") : Tr::tr("already on the server");
    }

    /// A refusal concerns one series; anything else would befall the rest too.
    QString fail(const QString& entry, const DanaReply& reply) {
        m_missing << entry;
        m_stopped = reply.status != Status::Refused;
        return reply.reason;
    }

    void account(std::size_t total) {
        for (const QString& entry : m_missing)
            m_console.say(entry);
        m_console.say(
            Tr::tr(
                "Samples of build %1: %2 in all, %3 uploaded, %4 already on the server, %5 left out, %6 not uploaded.")
                .arg(QString::number(m_build.id), QString::number(total), QString::number(m_stored),
                     QString::number(m_alreadyThere), QString::number(m_leftOut), QString::number(m_missing.size())));
        if (!m_missing.isEmpty())
            m_console.say(Tr::tr("Once the cause is mended, run the same command again: no sample is stored twice."));
    }

    const DanaBuild& m_build;
    DanaClient* m_client;
    bool m_printBodies;
    Console& m_console;
    bool m_stopped = false;
    std::size_t m_stored = 0;
    std::size_t m_alreadyThere = 0;
    std::size_t m_leftOut = 0;
    QStringList m_missing;
};

} // namespace

bool transferToDana(const DanaBuild& build, std::span<const DanaSeries> series, DanaClient* client, bool printBodies,
                    Console& console) {
    return Transfer(build, client, printBodies, console).send(series);
}

} // namespace benchlens
