#pragma once

#include <QString>

#include <cstdint>
#include <exception>
#include <span>
#include <string>

namespace benchlens {

enum class Impact : std::uint8_t {
    /// Results may be missing because of it, so a gate must not pass quietly.
    RecordsLost,
    /// Worth knowing, but every result was kept.
    NothingLost
};

/// Something in the input that could not be used.
struct Problem {
    std::string file;
    /// From 1; 0 for the file as a whole.
    std::uint32_t line = 0;
    QString message;
    Impact impact = Impact::RecordsLost;

    /// "file:line: message"
    QString text() const;
    bool operator==(const Problem&) const = default;
};

/// The first that lost records; null if none did.
const Problem* firstLoss(std::span<const Problem> problems);

/// The job cannot be done at all: a missing file, an unknown format, a mistyped rule, a failed write.
class Error : public std::exception {
public:
    explicit Error(Problem problem) : m_problem(std::move(problem)), m_what(m_problem.text().toStdString()) {}
    explicit Error(const QString& message) : Error(Problem{.message = message}) {}

    const Problem& problem() const { return m_problem; }
    QString text() const { return m_problem.text(); }
    const char* what() const noexcept override { return m_what.c_str(); }

private:
    Problem m_problem;
    std::string m_what;
};

} // namespace benchlens
