benchlens_layer(session USES benchlens_presentation nlohmann_json::nlohmann_json HEADERS <nlohmann/json.hpp>)
