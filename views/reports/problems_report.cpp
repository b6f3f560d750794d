#include "views/reports/problems_report.h"

#include "models/base/tr.h"
#include "models/presentation/tables/finding_tables.h"
#include "views/reports/csv_writer.h"
#include "views/reports/json_parts.h"
#include "views/reports/render.h"

namespace benchlens {
namespace {

QString headlineOf(const Validation& validation) {
    const QString problems = validation.problems.empty()
                                 ? Tr::tr("No problems")
                                 : counted(validation.problems.size(), Tr::tr("%1 problem"), Tr::tr("%1 problems"));
    return Tr::tr("%1; read %2 from %3.")
        .arg(problems, counted(validation.cases, Tr::tr("%1 case"), Tr::tr("%1 cases")),
             counted(validation.files, Tr::tr("%1 file"), Tr::tr("%1 files")));
}

void writeJson(const Validation& validation, const TextSink& sink) {
    JsonWriter json(sink);
    beginJsonReport(json);
    writeProblems(json, validation.problems);
    writeNotes(json, validation.notes);
    json.endObject();
}

void writeCsv(const Validation& validation, const TextSink& sink) {
    CsvWriter csv(sink);
    csv.texts({"file", "line", "message", "records_lost"});
    csv.endRow();
    for (const Problem& problem : validation.problems) {
        csv.text(problem.file);
        csv.numbers({static_cast<double>(problem.line)});
        csv.texts({problem.message.toStdString(), problem.impact == Impact::RecordsLost ? "true" : "false"});
        csv.endRow();
    }
    csv.finish();
}

/// As a compiler writes them, so that an editor can jump to each.
void writeLines(const Validation& validation, const TextSink& sink) {
    for (const Problem& problem : validation.problems)
        sink(printable(problem.text()).toStdString() + '\n');
    sink(headlineOf(validation).toStdString() + '\n');
}

Document documentOf(const Validation& validation) {
    Document document{.title = Tr::tr("Validation")};
    document.add(Heading{1, document.title});
    document.add(Paragraph{headlineOf(validation), true, validation.problems.empty() ? Tone::Plain : Tone::Bad});
    document.add(problemsTable(validation.problems, validation.problems.size()));
    if (!validation.notes.empty())
        document.add(Heading{2, Tr::tr("Skipped")});
    document.add(problemsTable(validation.notes, validation.notes.size()));
    return document;
}

} // namespace

std::string validationText(const Validation& validation, OutputFormat format) {
    std::string text;
    const TextSink append = [&](std::string_view piece) { text += piece; };
    if (format == OutputFormat::Json)
        writeJson(validation, append);
    else if (format == OutputFormat::Csv)
        writeCsv(validation, append);
    else if (format == OutputFormat::Table)
        writeLines(validation, append);
    else
        text = render(documentOf(validation), format);
    return text;
}

} // namespace benchlens
