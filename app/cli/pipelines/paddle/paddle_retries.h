#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace benchlens {

/// The numbers of each operator's failed configurations, in any order and perhaps repeated.
using FailedConfigurations = std::map<std::string, std::vector<std::string>, std::less<>>;

struct Retries {
    /// A line of `api:index,…` for each failed configuration, once.
    std::string text;
    /// Failed operators that the list does not have.
    std::vector<std::string> unlisted;
};

/// `list` has lines of `api,…` or, after an earlier retry, `api:index,…`.
Retries retriesFor(std::string_view list, FailedConfigurations failed);

} // namespace benchlens
