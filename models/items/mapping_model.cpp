#include "models/items/mapping_model.h"

#include "models/base/tr.h"
#include "models/formats/mapping/mappings.h"
#include "models/formats/metric_names.h"
#include "models/run/units.h"

#include <QFileInfo>

#include <algorithm>

namespace benchlens {

namespace {

QString explanationOf(FieldRole role) {
    switch (role) {
    case FieldRole::Key:
        return Tr::tr("Identifies a case. Records with equal keys are samples of one case.");
    case FieldRole::Metric:
        return Tr::tr("A measurement, compared between runs.");
    case FieldRole::Attribute:
        return Tr::tr("Describes a case without identifying it.");
    case FieldRole::Context:
        return Tr::tr("Describes the whole run, such as its machine or date.");
    case FieldRole::Outcome:
        return Tr::tr("Says whether the record passed, failed or was skipped.");
    case FieldRole::Ignore:
        break;
    }
    return Tr::tr("Left out.");
}

/// In the column of directions, the choice after those of `Direction`.
constexpr int unknownChoice = static_cast<int>(Direction::Higher) + 1;

FieldUse edited(FieldUse use, int column, const QVariant& value) {
    if (column == MappingModel::BetterColumn) {
        use.meaningUnknown = value.toInt() == unknownChoice;
        use.better = use.meaningUnknown ? Direction::None : static_cast<Direction>(value.toInt());
    } else if (column == MappingModel::UnitColumn) {
        const std::string unit = value.toString().trimmed().toStdString();
        if (const Direction better = parseUnit(unit).better; unit != use.unit && better != Direction::None)
            use.better = better;
        use.meaningUnknown = use.meaningUnknown && use.better == Direction::None;
        use.unit = unit;
    } else if (const auto role = static_cast<FieldRole>(value.toInt()); role != use.role) {
        const NameMeaning meaning = role == FieldRole::Metric ? meaningOfName(use.field) : NameMeaning();
        use = {use.field, role, meaning.unit, meaning.better};
        use.meaningUnknown = role == FieldRole::Metric && use.better == Direction::None;
    }
    return use;
}

} // namespace

MappingModel::MappingModel(const Run& run, Rules rules, QObject* parent)
    : QAbstractTableModel(parent), m_rules(std::move(rules)),
      m_file(run.files.empty() ? run.source : run.files.front()), m_uses(run.fieldUses) {
    std::vector<Mapping>& mappings = m_rules.mappings;
    const auto last = std::find_if(mappings.rbegin(), mappings.rend(), [this](const Mapping& mapping) {
        return appliesTo(mapping, m_file) && !mapping.definesFormat();
    });
    if (last == mappings.rend()) {
        // The file's own name would leave out the other side of a comparison.
        const QString extension = QFileInfo(toQString(m_file)).suffix();
        m_mapping.files = extension.isEmpty() ? "*" : "*." + extension.toStdString();
        m_place = mappings.size();
    } else {
        m_mapping = *last;
        m_place = static_cast<std::size_t>(mappings.rend() - last) - 1;
        mappings.erase(std::next(last).base());
    }
}

Rules MappingModel::rules() const {
    Rules rules = m_rules;
    if (!m_mapping.fields.empty() || !m_mapping.records.empty())
        rules.mappings.insert(rules.mappings.begin() + static_cast<std::ptrdiff_t>(m_place), m_mapping);
    return rules;
}

bool MappingModel::appliesToFile() const {
    return appliesTo(m_mapping, m_file);
}

void MappingModel::setFiles(const QString& glob) {
    m_mapping.files = glob.trimmed().toStdString();
    emit mappingChanged();
}

void MappingModel::setRecords(const QString& path) {
    m_mapping.records = path.trimmed().toStdString();
    emit mappingChanged();
}

void MappingModel::clearCorrections() {
    m_mapping = {.files = m_mapping.files};
    emit mappingChanged();
}

void MappingModel::showFields(std::vector<FieldUse> uses) {
    const auto sameField = [](const FieldUse& left, const FieldUse& right) { return left.field == right.field; };
    // A reset would take the focus from the editor in use.
    if (!uses.empty() && std::equal(uses.begin(), uses.end(), m_uses.begin(), m_uses.end(), sameField)) {
        m_uses = std::move(uses);
        for (int row = 0; row < rowCount(); ++row)
            emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
        return;
    }
    beginResetModel();
    m_uses = std::move(uses);
    endResetModel();
}

QStringList MappingModel::choices(int column) {
    if (column == RoleColumn)
        return {Tr::tr("Key"),     Tr::tr("Metric"),  Tr::tr("Attribute"),
                Tr::tr("Context"), Tr::tr("Outcome"), Tr::tr("Ignore")};
    if (column == BetterColumn)
        return {Tr::tr("Not judged"), Tr::tr("Lower"), Tr::tr("Higher"), Tr::tr("Unknown")};
    return {};
}

int MappingModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_uses.size());
}

int MappingModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

bool MappingModel::isCorrected(const FieldUse& use) const {
    return std::any_of(m_mapping.fields.begin(), m_mapping.fields.end(),
                       [&](const FieldUse& mapped) { return namesField(mapped, use.field); });
}

QVariant MappingModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    const FieldUse& use = m_uses[static_cast<std::size_t>(index.row())];
    const int column = index.column();
    if (role == correctedRole)
        return isCorrected(use);
    if (role == Qt::ToolTipRole && column == RoleColumn)
        return explanationOf(use.role);
    if ((role != Qt::DisplayRole && role != Qt::EditRole) || (column > RoleColumn && use.role != FieldRole::Metric))
        return {};
    if (column == FieldColumn || column == UnitColumn)
        return toQString(column == FieldColumn ? use.field : use.unit);
    const int direction = use.meaningUnknown ? unknownChoice : static_cast<int>(use.better);
    const int choice = column == RoleColumn ? static_cast<int>(use.role) : direction;
    return role == Qt::EditRole ? QVariant(choice) : QVariant(choices(column).at(choice));
}

QVariant MappingModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{Tr::tr("Field"), Tr::tr("Used as"), Tr::tr("Unit"), Tr::tr("Better")}.value(section);
}

Qt::ItemFlags MappingModel::flags(const QModelIndex& index) const {
    const bool isEditable = index.column() > FieldColumn && data(index, Qt::EditRole).isValid();
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, isEditable);
}

bool MappingModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const qsizetype choiceCount = choices(index.column()).size();
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) ||
        (choiceCount > 0 && (value.toInt() < 0 || value.toInt() >= choiceCount)))
        return false;
    FieldUse& use = m_uses[static_cast<std::size_t>(index.row())];
    const FieldUse corrected = edited(use, index.column(), value);
    if (corrected == use)
        return true;
    use = corrected;
    auto mapped = std::find_if(m_mapping.fields.begin(), m_mapping.fields.end(),
                               [&](const FieldUse& known) { return namesField(known, use.field); });
    if (mapped == m_mapping.fields.end())
        mapped = m_mapping.fields.insert(mapped, {use.field});
    if (mapped->role != use.role || mapped->purpose == FieldPurpose::Inferred)
        *mapped = {mapped->field, use.role};
    mapped->better = use.better;
    mapped->meaningUnknown = use.meaningUnknown;
    // A unit that was only inferred stays so, since the next file may state another.
    if (index.column() == UnitColumn || use.role != FieldRole::Metric)
        mapped->unit = use.unit;
    emit dataChanged(index.siblingAtColumn(0), index.siblingAtColumn(ColumnCount - 1));
    emit mappingChanged();
    return true;
}

} // namespace benchlens
