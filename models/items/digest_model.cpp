#include "models/items/digest_model.h"

namespace benchlens {

void DigestModel::setDigest(Digest digest) {
    beginResetModel();
    m_digest = std::move(digest);
    endResetModel();
}

int DigestModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_digest.lines.size());
}

int DigestModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_digest.headings.size());
}

QVariant DigestModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (role == Qt::TextAlignmentRole)
        return m_digest.headings[index.column()].alignment();
    return lineAt(index).cells[index.column()].data(role);
}

QVariant DigestModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    return m_digest.headings[section].data(role);
}

} // namespace benchlens
