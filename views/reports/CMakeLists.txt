benchlens_layer(reports USES benchlens_presentation nlohmann_json::nlohmann_json HEADERS <nlohmann/json.hpp>)
