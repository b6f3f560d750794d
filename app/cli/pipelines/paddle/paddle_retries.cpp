#include "app/cli/pipelines/paddle/paddle_retries.h"

#include "models/base/text.h"

#include <algorithm>
#include <set>

namespace benchlens {

Retries retriesFor(std::string_view list, FailedConfigurations failed) {
    Retries retries;
    std::set<std::string> written;
    std::set<std::string_view> listed;
    for (const std::string_view untrimmed : split(list, '\n')) {
        const std::string_view line = trimmed(untrimmed);
        const auto found = failed.find(line.substr(0, line.find_first_of(":,")));
        if (found == failed.end())
            continue;
        listed.insert(found->first);
        std::ranges::sort(found->second, naturalLess);
        const std::string_view rest = line.substr(std::min(line.find(','), line.size()));
        for (const std::string& index : found->second)
            if (const auto [retry, isNew] = written.insert(found->first + ':' + index + std::string(rest)); isNew)
                retries.text += *retry + '\n';
    }
    for (const auto& entry : failed)
        if (!listed.contains(entry.first))
            retries.unlisted.push_back(entry.first);
    return retries;
}

} // namespace benchlens
