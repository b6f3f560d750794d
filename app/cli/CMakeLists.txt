benchlens_layer(cli USES benchlens_reports Qt6::Network HEADERS <nlohmann/json.hpp>)
