#pragma once

#include "tests/support/cli.h"
#include "tests/support/scratch.h"

namespace benchlens::testing {

/// `bench OUT CASES PERCENT` writes Google Benchmark's format for the cases that match, and logs what it was asked for.
/// Its noise follows from the number of calls so far.
inline constexpr std::string_view benchScript = R"sh(
printf '%s\n' "$2" >> "$CALLS"
calls=$(wc -l < "$CALLS")
rows=
for name in 'copy<a*>/8' "it's(1+1)" 'sort/64'; do
    printf '%s\n' "$name" | grep -Eq "$2" || continue
    time=$((1000 + calls * 7 % 5))
    [ "$name" = sort/64 ] && time=$((time * $3 / 100))
    rows="$rows${rows:+,}{\"name\": \"$name\", \"run_type\": \"iteration\", \"iterations\": 1, \"real_time\": $time, \"cpu_time\": $time, \"time_unit\": \"ns\"}"
done
echo "{\"context\": {}, \"benchmarks\": [$rows]}" > "$1"
)sh";

class Bench {
public:
    Bench() : m_script(files.write("bench", benchScript)), m_environment(QProcessEnvironment::systemEnvironment()) {
        m_environment.insert("CALLS", files.path("calls"));
    }

    QString command(const QString& percent) const { return "sh " + m_script + " {out} {cases} " + percent; }
    CliResult run(const QStringList& arguments) const {
        return cli(QStringList{"run", "--format", "json"} + arguments, m_environment);
    }
    QStringList calls() const { return QString::fromStdString(files.read("calls")).split(u'\n', Qt::SkipEmptyParts); }

    Scratch files;

private:
    QString m_script;
    QProcessEnvironment m_environment;
};

} // namespace benchlens::testing
