#pragma once

#include <string>

namespace benchlens::testing {

/// A log whose result is `fields`, between other text.
inline std::string paddleLog(const std::string& fields) {
    return "Warming up {\n}\n{\"name\": \"op\", \"device\": \"GPU\", \"backward\": false, " + fields +
           ", \"parameters\": \"x: [2, 3]\\n\"}\nDone.\n";
}

/// Times are milliseconds.
inline std::string paddleSpeedLog(const std::string& gpuTime, const std::string& total = "2") {
    return paddleLog(R"("speed": {"repeat": 10, "total": )" + total + R"(, "wall_time": 0, "gpu_time": )" + gpuTime +
                     '}');
}

} // namespace benchlens::testing
