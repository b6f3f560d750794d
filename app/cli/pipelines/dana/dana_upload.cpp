// Uploads results to a Dana dashboard. Everything that can be checked here is, before the first request.

#include "app/cli/commands.h"
#include "app/cli/common_flags.h"
#include "app/cli/pipelines/dana/dana_transfer.h"
#include "app/cli/pipelines/files.h"
#include "models/base/numbers.h"
#include "models/base/tr.h"

#include <algorithm>
#include <optional>

namespace benchlens {
namespace {

const QString ireeProject = QStringLiteral("IREE");
/// Only ever sent as a link; nothing is fetched from it.
const QString ireeCommitPages = QStringLiteral("https://github.com/openxla/iree/commit");

std::optional<double> numberOf(const Arguments& arguments, const char* flag, double least, double most, bool whole) {
    if (!arguments.has(flag))
        return std::nullopt;
    const double number = parseNumber(arguments.value(flag).toStdString()).value_or(noValue);
    if (number >= least && number <= most && (!whole || number == std::trunc(number)))
        return number;
    throw UsageError(
        (whole ? Tr::tr("%1 takes a whole number from %2 to %3.") : Tr::tr("%1 takes a number from %2 to %3."))
            .arg(toQString(flag), toQString(numberText(least)), toQString(numberText(most))));
}

QUrl serverOf(const Arguments& arguments, const Console& console) {
    const QString address = arguments.value("--url", console.environment.value("BENCHLENS_DANA_URL"));
    if (address.isEmpty())
        throw UsageError(Tr::tr("Name the server with --url or BENCHLENS_DANA_URL; there is no default."));
    QUrl url(address, QUrl::StrictMode);
    // The address is not repeated, as it may hold a password.
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"http" && url.scheme() != u"https") ||
        !url.userInfo().isEmpty() || url.hasQuery() || url.hasFragment())
        throw UsageError(
            Tr::tr("The server's address must start with https:// or http://, and hold no user name or query."));
    return url;
}

QString tokenOf(const Console& console) {
    QString token = console.environment.value("BENCHLENS_DANA_TOKEN").trimmed();
    if (token.isEmpty())
        token = console.environment.value("IREE_DASHBOARD_API_TOKEN").trimmed();
    if (token.isEmpty())
        throw Error(Tr::tr("Put the server's token in IREE_DASHBOARD_API_TOKEN or BENCHLENS_DANA_TOKEN."));
    if (std::any_of(token.cbegin(), token.cend(), [](QChar letter) { return letter < u' ' || letter > u'~'; }))
        throw Error(Tr::tr("The token holds a character that cannot be sent in a header."));
    return token;
}

QStringList filesOf(const Arguments& arguments, Console& console) {
    QStringList files;
    for (const QString& pattern :
         arguments.values("--benchmark_files") + arguments.paths() + arguments.values("--compile_stats_files")) {
        const QStringList matches = expandWildcards(pattern);
        if (matches.isEmpty())
            console.say(Tr::tr("Warning: no file matches %1.").arg(pattern));
        files << matches;
    }
    if (files.isEmpty())
        throw Error(Tr::tr("There are no files to upload: name some with --benchmark_files or --compile_stats_files."));
    return files;
}

GitCommit commitOf(const DanaBatch& batch, const GitRepository& repository, const Arguments& arguments) {
    GitCommit commit;
    try {
        commit = repository.commit(arguments.value("--commit", batch.commit.isEmpty() ? "HEAD" : batch.commit));
    } catch (const Error& error) {
        if (arguments.has("--commit") || batch.commit.isEmpty())
            throw;
        throw Error(
            Tr::tr("The files name the commit %1, which the checkout must hold. %2").arg(batch.commit, error.text()));
    }
    if (batch.hasIreeFiles && batch.commit != commit.hash)
        throw Error(Tr::tr("The files name %1, which is not the full hash of the commit to upload, %2.")
                        .arg(batch.commit, commit.hash));
    return commit;
}

DanaBuild buildOf(const Arguments& arguments, const DanaBatch& batch, const Console& console) {
    DanaBuild build{.project = arguments.value("--project", ireeProject)};
    if (batch.hasOtherFiles && !arguments.has("--project"))
        throw Error(Tr::tr("These are not IREE's files, so name their project with --project."));
    QString pages = arguments.value("--commit-url", build.project == ireeProject ? ireeCommitPages : QString());
    if (pages.isEmpty())
        throw UsageError(Tr::tr("Dana links each build to its commit, so --project needs --commit-url."));
    while (pages.endsWith('/'))
        pages.chop(1);

    const std::optional<double> buildId = numberOf(arguments, "--build-id", 1, 1e15, true);
    const GitRepository repository(arguments.value("--repo", "."), console.environment);
    build.commit = commitOf(batch, repository, arguments);
    if (!buildId && repository.isShallow())
        throw Error(Tr::tr("The checkout is shallow, so counting its commits would give a wrong build id. Run "
                           "\"git fetch --unshallow\", or give --build-id."));
    build.id = buildId ? static_cast<std::int64_t>(*buildId) : repository.countUpTo(build.commit);
    build.url = pages + '/' + build.commit.hash;
    return build;
}

int run(const Arguments& arguments, Console& console) {
    const bool isDryRun = arguments.has("--dry-run");
    const double timeout = numberOf(arguments, "--timeout", 0.01, 3600, false).value_or(10);
    const double retries = numberOf(arguments, "--retries", 0, 100, true).value_or(3);
    std::optional<DanaClient> client;
    if (!isDryRun) {
        const QUrl server = serverOf(arguments, console);
        if (server.scheme() == u"http" && !isLoopback(server))
            console.say(Tr::tr("Warning: over http:// the token is sent unencrypted."));
        client.emplace(DanaClient::Settings{.url = server,
                                            .token = tokenOf(console),
                                            .timeout = std::chrono::milliseconds(std::llround(timeout * 1000)),
                                            .retries = static_cast<int>(retries),
                                            .retrying = [&](const QString& reason) {
                                                console.say(Tr::tr("Trying again after this: %1").arg(reason));
                                            }});
    }

    const DanaBatch batch = readDanaBatch(filesOf(arguments, console), arguments.value("--rules"));
    const DanaBuild build = buildOf(arguments, batch, console);
    for (const Problem& problem : batch.problems)
        console.say(problem.text());
    for (const QString& remark : batch.remarks)
        console.say(remark);

    const bool sent = transferToDana(build, batch.series, client ? &*client : nullptr,
                                     isDryRun || arguments.has("--verbose"), console);
    const bool lostRecords = firstLoss(batch.problems) != nullptr;
    if (lostRecords)
        console.say(Tr::tr("Some records could not be read, and so are not part of the upload."));
    return sent && !lostRecords ? exitDone : exitScriptFailed;
}

std::vector<Flag> flags() {
    return {{"--benchmark_files", Takes::Path, "GLOB",
             Tr::tr("IREE's results or, with --project, any run. Takes wildcards, and may be given again.")},
            {"--compile_stats_files", Takes::Path, "GLOB", Tr::tr("IREE's compile statistics, in the same way.")},
            {"--dry-run", Takes::Nothing, "",
             Tr::tr("Print each request's body and send nothing. Needs no server or token.")},
            {"--verbose", Takes::Nothing, "", Tr::tr("Print each request's body as it is sent.")},
            {"--url", Takes::Text, "URL", Tr::tr("The server. BENCHLENS_DANA_URL serves too; there is no default.")},
            {"--project", Takes::Text, "ID", Tr::tr("The project on the server, which must exist. IREE unless given.")},
            {"--commit-url", Takes::Text, "URL", Tr::tr("A commit's page is this address, a slash and its hash.")},
            {"--repo", Takes::Path, "FOLDER",
             Tr::tr("The git checkout that has the commit. The working folder unless given.")},
            {"--commit", Takes::Text, "REVISION",
             Tr::tr("The commit that was measured. Unless given, the one that the files name, else HEAD.")},
            {"--build-id", Takes::Text, "NUMBER",
             Tr::tr("The build's number. Unless given, the count of commits up to this one.")},
            {"--timeout", Takes::Text, "SECONDS", Tr::tr("How long to wait for each answer. 10 unless given.")},
            {"--retries", Takes::Text, "COUNT",
             Tr::tr("How often to repeat a request that got no answer. 3 unless given.")},
            rulesFlag()};
}

} // namespace

Command danaUploadCommand() {
    return {
        .name = "dana-upload",
        .summary = Tr::tr("Upload results to a Dana dashboard"),
        .forms = {"--url URL --benchmark_files GLOB --compile_stats_files GLOB",
                  "--url URL --project ID --commit-url URL PATH..."},
        .description = {Tr::tr("Takes the place of IREE's upload_benchmarks_to_dashboard.py, and uploads any other run "
                               "too. The token is read from BENCHLENS_DANA_TOKEN or IREE_DASHBOARD_API_TOKEN."),
                        Tr::tr("It is safe to run again after a failure. Exits with 0 when done, 1 after any failure, "
                               "and 2 for bad usage.")},
        .flags = flags(),
        .examples = {{"dana-upload --dry-run --benchmark_files 'results-*.json'", Tr::tr("See what would be sent.")},
                     {"dana-upload --url https://dana.example.com --project engine --commit-url "
                      "https://git.example.com/engine/commit run.json",
                      Tr::tr("Upload another project's run.")}},
        .run = run,
        .errorExit = exitScriptFailed,
        .abbreviations = true};
}

} // namespace benchlens
