#pragma once

#include "app/cli/command.h"

namespace benchlens {

Command showCommand();
Command compareCommand();
Command checkCommand();
Command validateCommand();
Command completionCommand();
Command manualCommand();

} // namespace benchlens
