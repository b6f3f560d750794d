#pragma once

#include "app/cli/pipelines/dana/dana_series.h"
#include "app/cli/pipelines/dana/git_commit.h"

namespace benchlens {

struct DanaBuild {
    QString project;
    std::int64_t id = 0;
    GitCommit commit;
    /// The commit's page.
    QString url;
};

struct DanaRequest {
    QString path;
    /// JSON in ASCII, on one line.
    std::string body;
};

DanaRequest buildRequest(const DanaBuild& build);
DanaRequest seriesRequest(const DanaBuild& build, const DanaSeries& series);
DanaRequest sampleRequest(const DanaBuild& build, const DanaSeries& series);

} // namespace benchlens
