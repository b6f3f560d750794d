#include "app/cli/pipelines/dana/dana_requests.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace benchlens {
namespace {

using Json = nlohmann::ordered_json;

/// With a space after each comma and colon, as pipelines know it from Python.
std::string spaced(const Json& value) {
    if (!value.is_object())
        return value.dump(-1, ' ', true, Json::error_handler_t::replace);
    std::string text;
    for (const auto& member : value.items())
        text += (text.empty() ? "\"" : ", \"") + member.key() + "\": " + spaced(member.value());
    return '{' + text + '}';
}

Json wholeIfPossible(double value) {
    constexpr double largestExact = 0x1p53;
    return value == std::trunc(value) && std::abs(value) < largestExact ? Json(static_cast<std::int64_t>(value))
                                                                        : Json(value);
}

/// Dana takes a share or a difference but not both, so it gets the one that allows more at this value.
Json rangeOf(const DanaSeries& series) {
    const Threshold& threshold = series.threshold;
    if (threshold.absolute > 0 && !(threshold.relative * std::abs(series.value) > threshold.absolute))
        return wholeIfPossible(threshold.absolute);
    return QString::number(threshold.relative * 100, 'g', 12).toStdString() + '%';
}

} // namespace

DanaRequest buildRequest(const DanaBuild& build) {
    const Json infos{{"hash", build.commit.hash.toStdString()},
                     {"abbrevHash", build.commit.shortHash.toStdString()},
                     {"authorName", build.commit.authorName.toStdString()},
                     {"authorEmail", build.commit.authorEmail.toStdString()},
                     {"subject", build.commit.subject.toStdString()},
                     {"url", build.url.toStdString()}};
    return {"/apis/addBuild", spaced({{"projectId", build.project.toStdString()},
                                      {"build", {{"buildId", build.id}, {"infos", infos}}},
                                      {"override", true}})};
}

DanaRequest seriesRequest(const DanaBuild& build, const DanaSeries& series) {
    constexpr int samplesForAnAverage = 3;
    const Json analysis{{"range", rangeOf(series)},
                        {"required", samplesForAnAverage},
                        {"trend", series.better == Direction::Higher ? "higher" : "smaller"}};
    // Dana's page inserts the name as HTML.
    const std::string name = QString::fromStdString(series.name).toHtmlEscaped().replace(u'\'', "&#39;").toStdString();
    return {"/apis/v2/addSerie", spaced({{"projectId", build.project.toStdString()},
                                         {"serieId", series.id},
                                         {"serieUnit", series.unit},
                                         {"serieName", name},
                                         {"analyse", {{"benchmark", analysis}}},
                                         {"override", true},
                                         {"description", series.description}})};
}

DanaRequest sampleRequest(const DanaBuild& build, const DanaSeries& series) {
    return {"/apis/v2/addSample", spaced({{"projectId", build.project.toStdString()},
                                          {"serieId", series.id},
                                          {"sampleUnit", series.unit},
                                          {"sample", {{"buildId", build.id}, {"value", wholeIfPossible(series.value)}}},
                                          {"override", false}})};
}

} // namespace benchlens
