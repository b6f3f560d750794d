#pragma once

#include "models/run/run_builder.h"

#include <optional>
#include <unordered_map>

namespace benchlens {

/// What the output of `go test -bench` says, before its names are made into keys, which takes the whole file.
struct GoOutput {
    struct Reading {
        Symbol unit;
        double value = 0;
    };
    struct Result {
        Symbol package;
        /// As written, with any `-8`.
        Symbol name;
        Symbol message;
        Range readings;
        /// A place in `configurations`.
        std::size_t configuration = 0;
        std::uint32_t line = 0;
        Outcome outcome = Outcome::Passed;
    };
    std::vector<Result> results;
    std::vector<Reading> readings;
    /// What the `key: value` lines have set, each time that a result follows a change.
    std::vector<Keys> configurations = std::vector<Keys>(1);
    /// From `Unit` lines, by tidied unit.
    std::unordered_map<Symbol, Direction> directions;
};

/// As Go's own tools look a unit up: `p99-ns` is `p99-sec`, and `MB/s` is `B/s`.
Symbol tidiedUnit(std::string_view unit);

/// Reads that output line by line. Context and problems go straight to the run.
class GoLineReader {
public:
    explicit GoLineReader(RunBuilder& run) : m_run(run) {}

    /// Whether the line is a whole result, or the report of a failed or skipped benchmark.
    static bool isResult(std::string_view line);

    void read(std::string_view line, std::uint32_t number);
    /// `endsMidLine`: the last line had no line end.
    GoOutput finish(bool endsMidLine) &&;

private:
    /// A benchmark that has printed its name but no result yet.
    struct Running {
        Symbol name;
        std::uint32_t line = 0;
        /// A result should have stood on that line.
        bool resultDue = false;
    };

    void readNamed(std::string_view line);
    bool readOutcome(std::string_view line);
    bool readResult(Symbol name);
    void readUnit(std::string_view line);
    void readSetting(std::string_view key, std::string_view value);
    void claimFailures(Symbol package);
    void endPackage(std::string_view line);
    void addOutcome(Symbol name, Outcome outcome, std::string_view message = {});
    void abandonRunning();
    void requireEnd();
    void dropCutResult();

    RunBuilder& m_run;
    GoOutput m_output;
    std::vector<std::string_view> m_fields;
    std::uint32_t m_line = 0;
    Symbol m_package;
    Running m_running;
    bool m_failureExplained = false;
    /// `go test` wrote a header, and has not yet written PASS, FAIL or ok.
    bool m_awaitsEnd = false;
    /// The first result since the last package ended, while the next one's name is not known.
    std::optional<std::size_t> m_firstUnclaimed = 0;
};

} // namespace benchlens
