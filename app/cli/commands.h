#pragma once

#include "app/cli/command.h"

namespace benchlens {

Command showCommand();
Command compareCommand();
Command checkCommand();
Command runPairsCommand();
Command historyCommand();
Command frontierCommand();
Command validateCommand();
Command initCommand();
Command mlxReportCommand();
Command diffusionMetricsCommand();
Command trtLlmCheckCommand();
Command paddleCheckCommand();
Command danaUploadCommand();
Command completionCommand();
Command manualCommand();

} // namespace benchlens
