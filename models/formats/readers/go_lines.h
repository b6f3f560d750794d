#pragma once

#include "models/run/run_builder.h"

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
        std::uint32_t line = 0;
        Outcome outcome = Outcome::Passed;
    };
    std::vector<Result> results;
    std::vector<Reading> readings;
    /// From `Unit` lines.
    std::unordered_map<Symbol, Direction> directions;
};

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
    bool m_mixedHardware = false;
};

} // namespace benchlens
