#pragma once

#include "app/cli/pipelines/mlx/figures.h"
#include "views/reports/document.h"

// The parts of mlx_document.h, and how they write their figures. `comparison` is null for a report on one run.

namespace benchlens::mlx {

inline constexpr double bytesPerGb = 0x1p30;

/// One decimal and the suffix, or "N/A".
QString tenths(double value, const char* suffix = "");
QString signedTenths(double value, const char* suffix);
/// ⚠️ past `slower`, ✅ if more than 1% faster, else nothing.
QString markOf(const Group& group, Threshold slower);
/// "Vision"
QString modalityLabel(Symbol modality);
/// Model, test and modality.
std::vector<Cell> caseCells(KeySpan keys);
std::vector<Column> caseColumns();

void addModelSections(Document& document, const Run& run, const Comparison* comparison);
void addTestSection(Document& document, const Run& run, const Comparison* comparison);
void addGpuSections(Document& document, const Run& run, const Comparison* comparison);

} // namespace benchlens::mlx
