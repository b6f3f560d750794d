#include "tests/fuzz/targets.h"

#include <QtGlobal>

namespace {

const benchlens::fuzz::Target& chosenTarget() {
    const std::string name = qgetenv("BENCHLENS_FUZZ_TARGET").toStdString();
    for (const benchlens::fuzz::Target& target : benchlens::fuzz::targets)
        if (target.name == name)
            return target;
    qFatal("BENCHLENS_FUZZ_TARGET names no target of tests/fuzz/targets.h");
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const benchlens::fuzz::Target& target = chosenTarget();
    target.run({reinterpret_cast<const char*>(data), size});
    return 0;
}
