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

const Format* detectFormat(Source& source) {
    for (const Format& format : allFormats())
        if (format.recognises(source))
            return &format;
    return nullptr;
}

QString supportedFormats() {
    QStringList titles;
    for (const Format& format : allFormats())
        if (!format.isFallback)
            titles << toQString(format.title);
    return Tr::tr("%1, and any other JSON, JSON Lines, YAML or CSV that holds measurements").arg(titles.join(", "));
}

} // namespace benchlens
