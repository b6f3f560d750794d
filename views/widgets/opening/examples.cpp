#include "views/widgets/opening/examples.h"

#include "models/base/tr.h"

namespace benchlens {

QString exampleTitle(Example example) {
    const QString titles[] = {Tr::tr("Before and After"), Tr::tr("Four Alternatives"), Tr::tr("A History")};
    return titles[static_cast<std::size_t>(example)];
}

Input exampleInput(Example example) {
    if (example == Example::Pair)
        return {.paths = {":/examples/baseline-benchmark.jsonl", ":/examples/candidate-benchmark.jsonl"}};
    if (example == Example::History)
        return {.paths = {":/examples/history/data.js"}};
    Input input;
    for (const char* setup : {"bf16", "fp8", "int4", "speculative"})
        input.paths << QStringLiteral(":/examples/alternatives/%1.jsonl").arg(setup);
    return input;
}

} // namespace benchlens
