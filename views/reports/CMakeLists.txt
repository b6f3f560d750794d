benchlens_layer(reports USES benchlens_analysis nlohmann_json::nlohmann_json HEADERS <nlohmann/json.hpp>)
