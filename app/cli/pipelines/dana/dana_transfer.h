#pragma once

#include "app/cli/console.h"
#include "app/cli/pipelines/dana/dana_client.h"
#include "app/cli/pipelines/dana/dana_requests.h"

#include <span>

namespace benchlens {

/// Sends the build, then each series and its sample, and accounts for every sample on standard error.
/// Without a client, nothing is sent. Returns whether all that can be stored now is.
bool transferToDana(const DanaBuild& build, std::span<const DanaSeries> series, DanaClient* client, bool printBodies,
                    Console& console);

} // namespace benchlens
