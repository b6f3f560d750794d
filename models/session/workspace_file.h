#pragma once

#include "models/session/workspace.h"

#include <nlohmann/json_fwd.hpp>

class QDir;

// docs/window.md describes the format.

namespace benchlens {

inline constexpr char workspaceSuffix[] = "benchlens";

/// By its extension, or by the member that opens it.
bool isWorkspaceFile(const QString& path);
/// Throws `Error`, naming the cause, for a damaged file or one of a later version.
Workspace readWorkspace(const QString& path);
/// `rules` are those in force. Their text is kept too, for a machine that lacks their file. Atomic; throws `Error`.
void writeWorkspace(const Workspace& workspace, const Rules& rules, const QString& path);

/// Paths are relative to `folder` if it is given.
nlohmann::json inputsToJson(const Inputs& inputs, const QDir* folder = nullptr);
/// Throws `Error`.
Inputs inputsFromJson(const nlohmann::json& json, const QDir* folder = nullptr);

} // namespace benchlens
