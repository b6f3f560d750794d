#include "models/base/parallel.h"
#include "models/base/tr.h"
#include "models/formats/readers/readers.h"

#include <QStringList>

namespace benchlens {

std::span<const Format> allFormats() {
    static const std::vector<Format> formats{
        // Results of model pipelines.
        mlxKnifeFormat(),
        sglangDiffusionFormat(),
        trtLlmFormat(),
        ireeFormat(),
        paddleFormat(),

        // Results of benchmark tools.
        ownFormat(),
        googleBenchmarkFormat(),
        pytestBenchmarkFormat(),
        hyperfineFormat(),
        jmhFormat(),
        benchmarkDotNetFormat(),
        criterionFormat(),
        customJsonFormat(),
        actionHistoryFormat(),
        sglangServingFormat(),
        vllmFormat(),
        llamaBenchFormat(),
        lmEvalFormat(),
        goBenchmarkFormat(),

        // Anything else.
        genericFormat(),
    };
    return formats;
}

void identifyFormats(std::span<const std::vector<Source*>> inputs, std::span<const Mapping> /*mappings*/,
                     Progress* progress) {
    for (const std::vector<Source*>& sources : inputs)
        parallelFor(sources.size(), [&](std::size_t index) {
            Source& source = *sources[index];
            const std::span<const Format> formats = allFormats();
            const auto found = std::ranges::find_if(formats, [&](const Format& one) { return one.recognises(source); });
            source.setFormat(found == formats.end() ? nullptr : &*found);
            if (sources.size() > 1)
                source.release();
            if (progress)
                progress->advance(0);
        });
}

QString supportedFormats() {
    QStringList titles;
    for (const Format& format : allFormats())
        if (!format.isFallback)
            titles << toQString(format.title);
    return Tr::tr("%1, and any other JSON, JSON Lines, YAML or CSV that holds measurements").arg(titles.join(", "));
}

} // namespace benchlens
