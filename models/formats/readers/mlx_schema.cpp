#include "models/formats/readers/mlx_schema.h"

#include "models/base/tr.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <cmath>
#include <vector>

namespace benchlens {
namespace {

enum class FieldType : std::uint8_t { Text, Texts, Version, Number, Amount, Count, Boolean, Object };

struct SchemaField {
    std::string_view name;
    FieldType type = FieldType::Text;
    /// The texts allowed; any if empty.
    std::vector<std::string_view> choices;
    std::vector<SchemaField> members;
};

SchemaField object(std::string_view name, std::vector<SchemaField> members) {
    return {.name = name, .type = FieldType::Object, .members = std::move(members)};
}

const std::vector<SchemaField>& recordFields() {
    using enum FieldType;
    static const std::vector<SchemaField> fields{
        {"schema_version", Text, {"0.1.0", "0.2.0", "0.2.1", "0.2.2"}},
        {"timestamp"},
        {"test_start_ts", Amount},
        {"test_end_ts", Amount},
        {"mlx_knife_version", Version},
        {"test"},
        {"outcome", Text, {"passed", "failed", "skipped"}},
        {"duration", Amount},
        object("model", {{"id"}, {"size_gb", Amount}, {"family"}, {"variant"}, {"framework"}, {"quantization"}}),
        object("performance", {{"tokens_per_sec", Amount},
                               {"ram_peak_mb", Amount},
                               {"duration_s", Amount},
                               {"prompt_tokens", Count},
                               {"completion_tokens", Count},
                               {"model_load_time_s", Amount},
                               {"time_to_first_token_s", Amount},
                               {"cleanup_time_s", Amount},
                               {"peak_ram_gb", Amount},
                               {"stable_ram_gb", Amount}}),
        object("stop_tokens", {{"configured", Texts}, {"detected", Texts}, {"workaround"}, {"leaked", Boolean}}),
        object("system", {{"platform"},
                          {"platform_version"},
                          {"python_version"},
                          {"mlx_version"},
                          {"hardware"},
                          {"ram_total_gb", Number},
                          object("hardware_profile", {{"model_identifier"},
                                                      {"chip"},
                                                      {"chip_cores_performance", Count},
                                                      {"chip_cores_efficiency", Count},
                                                      {"gpu_cores", Count},
                                                      {"metal_version"}})}),
        object("system_health",
               {{"swap_gb", Amount},
                {"ram_free_gb", Amount},
                {"zombies_detected", Count},
                {"quality_flags", Texts, {"clean", "degraded_swap", "degraded_zombies", "degraded_memory"}}}),
        object("timeline", {{"server_start_ms", Amount},
                            {"model_load_start_ms", Amount},
                            {"model_load_complete_ms", Amount},
                            {"server_ready_ms", Amount},
                            {"request_sent_ms", Amount},
                            {"first_token_ms", Amount},
                            {"stream_complete_ms", Amount},
                            {"shutdown_request_ms", Amount},
                            {"cleanup_complete_ms", Amount}}),
        object("metadata", {{"inference_modality", Text, {"text", "vision", "audio", "video"}}}),
    };
    return fields;
}

bool isAllowedText(Value value, const SchemaField& field) {
    return value.isString() &&
           (field.choices.empty() || std::ranges::find(field.choices, value.text()) != field.choices.end());
}

bool conforms(Value value, const SchemaField& field) {
    static const QRegularExpression version(QStringLiteral(R"(^\d+\.\d+\.\d+)"));
    switch (field.type) {
    case FieldType::Text:
        return isAllowedText(value, field);
    case FieldType::Texts:
        for (const Value item : value)
            if (!isAllowedText(item, field))
                return false;
        return value.isArray();
    case FieldType::Version:
        return value.isString() && version.match(toQString(value.text())).hasMatch();
    case FieldType::Number:
        return value.isNumber();
    case FieldType::Amount:
        // The producer writes Infinity for an unknown size, and its own validator lets that and NaN pass.
        return value.isNumber() && !(value.numberOr() < 0);
    case FieldType::Count:
        return value.isNumber() && value.numberOr() >= 0 && std::fmod(value.numberOr(), 1) == 0;
    case FieldType::Boolean:
        return value.kind() == Kind::Boolean;
    case FieldType::Object:
        return value.isObject();
    }
    return false;
}

/// A sentence with %1 for the field's path, %2 for what was found and, if there are choices, %3 for them.
QString complaint(const SchemaField& field) {
    switch (field.type) {
    case FieldType::Text:
        return field.choices.empty() ? Tr::tr("Against the schema: %1 must be a text, but is %2.")
                                     : Tr::tr("Against the schema: %1 must be one of %3, but is %2.");
    case FieldType::Texts:
        return field.choices.empty() ? Tr::tr("Against the schema: %1 must be a list of texts, but is %2.")
                                     : Tr::tr("Against the schema: %1 must be a list of any of %3, but is %2.");
    case FieldType::Version:
        return Tr::tr("Against the schema: %1 must be a version such as 2.0.4, but is %2.");
    case FieldType::Number:
        return Tr::tr("Against the schema: %1 must be a number, but is %2.");
    case FieldType::Amount:
        return Tr::tr("Against the schema: %1 must be a number of 0 or more, but is %2.");
    case FieldType::Count:
        return Tr::tr("Against the schema: %1 must be a whole number of 0 or more, but is %2.");
    case FieldType::Boolean:
        return Tr::tr("Against the schema: %1 must be true or false, but is %2.");
    case FieldType::Object:
        return Tr::tr("Against the schema: %1 must be an object, but is %2.");
    }
    return {};
}

QString violation(Value value, const SchemaField& field, const QString& path) {
    constexpr qsizetype longestQuote = 80;
    QString found = value.isSet() ? value.symbol().text().left(longestQuote) : QStringLiteral("null");
    if (value.isString())
        found = '"' + toQString(value.text()).left(longestQuote) + '"';
    if (field.choices.empty())
        return complaint(field).arg(path, found);
    QStringList choices;
    for (const std::string_view choice : field.choices)
        choices << toQString(choice);
    return complaint(field).arg(path, found, choices.join(", "));
}

/// Only the record itself is closed to other members.
void checkMembers(Value object, const std::vector<SchemaField>& fields, const QString& prefix, RunBuilder& run) {
    for (const Value member : object) {
        const auto field = std::ranges::find(fields, member.key(), &SchemaField::name);
        const auto path = [&] { return prefix + toQString(member.key()); };
        if (field == fields.end()) {
            if (prefix.isEmpty())
                run.problem(member.line(), Tr::tr("Against the schema: a record has no field called %1.").arg(path()),
                            Impact::NothingLost);
        } else if (!conforms(member, *field)) {
            run.problem(member.line(), violation(member, *field, path()), Impact::NothingLost);
        } else if (field->type == FieldType::Object) {
            checkMembers(member, field->members, path() + '.', run);
        }
    }
}

} // namespace

void checkMlxSchema(Value record, RunBuilder& run) {
    if (!record.isObject()) {
        run.problem(record.line(), Tr::tr("Against the schema: a record must be an object."), Impact::NothingLost);
        return;
    }
    for (const char* required : {"schema_version", "timestamp", "mlx_knife_version", "test", "outcome"})
        if (!record.has(required))
            run.problem(record.line(), Tr::tr("Against the schema: the field %1 is missing.").arg(toQString(required)),
                        Impact::NothingLost);
    checkMembers(record, recordFields(), {}, run);
}

} // namespace benchlens
