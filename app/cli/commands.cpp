#include "app/cli/commands.h"

namespace benchlens {

std::vector<Command> allCommands() {
    std::vector<Command> commands;
    commands.push_back(showCommand());
    commands.push_back(compareCommand());
    commands.push_back(checkCommand());
    commands.push_back(runPairsCommand());
    commands.push_back(historyCommand());
    commands.push_back(frontierCommand());
    commands.push_back(validateCommand());
    commands.push_back(initCommand());
    commands.push_back(mlxReportCommand());
    commands.push_back(diffusionMetricsCommand());
    commands.push_back(trtLlmCheckCommand());
    commands.push_back(paddleCheckCommand());
    commands.push_back(danaUploadCommand());
    commands.push_back(completionCommand());
    commands.push_back(manualCommand());
    return commands;
}

} // namespace benchlens
