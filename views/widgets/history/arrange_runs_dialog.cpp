#include "views/widgets/history/arrange_runs_dialog.h"

#include "models/analysis/history/run_order.h"
#include "models/base/lists.h"
#include "models/base/tr.h"
#include "views/charts/plain_text.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>

namespace benchlens {
namespace {

/// The place in `m_all` of an item's run.
constexpr int PlaceRole = Qt::UserRole;

QString itemText(const Run& run, const QString& label) {
    QStringList parts{label, valueOf(run.context, names::date).text(), valueOf(run.context, names::version).text(),
                      shortCommit(run), valueOf(run.context, names::machine).text()};
    parts.removeAll(QString());
    parts.removeDuplicates();
    return parts.join(QStringLiteral("  ·  "));
}

} // namespace

ArrangeRunsDialog::ArrangeRunsDialog(Runs all, const Runs& included, QWidget* parent)
    : QDialog(parent), m_all(std::move(all)), m_list(new QListWidget) {
    setWindowTitle(Tr::tr("Arrange Runs"));
    m_list->setAccessibleName(Tr::tr("Runs, oldest first"));
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    m_list->setUniformItemSizes(true);

    auto* side = new QVBoxLayout;
    const auto addButton = [&](const char* id, const QString& text, auto act) {
        auto* button = new QPushButton(text);
        button->setObjectName(id);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, act);
        side->addWidget(button);
    };
    addButton("moveUp", Tr::tr("Move &Up"), [this] { moveCurrent(-1); });
    addButton("moveDown", Tr::tr("Move &Down"), [this] { moveCurrent(1); });
    side->addSpacing(12);
    addButton("byTime", Tr::tr("Order by &Time"), [this] { list(orderedByTime(m_all), runs()); });
    addButton("byName", Tr::tr("Order by &Name"), [this] { list(orderedByName(m_all), runs()); });
    side->addStretch();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &QListWidget::itemChanged, this,
            [this, buttons] { buttons->button(QDialogButtonBox::Ok)->setEnabled(runs().size() >= 2); });

    auto* layout = new QGridLayout(this);
    layout->addWidget(plainLabel(Tr::tr("Oldest first. Drag a run to move it, and untick it to leave it out. "
                                        "At least two must stay.")),
                      0, 0, 1, 2);
    layout->addWidget(m_list, 1, 0);
    layout->addLayout(side, 1, 1);
    layout->addWidget(buttons, 2, 0, 1, 2);
    resize(720, 460);
    list(withOrderOf(m_all, included), included);
}

Runs ArrangeRunsDialog::runs() const {
    Runs ticked;
    for (int row = 0; row < m_list->count(); ++row)
        if (const QListWidgetItem* item = m_list->item(row); item->checkState() == Qt::Checked)
            ticked.push_back(m_all[item->data(PlaceRole).toUInt()]);
    return ticked;
}

void ArrangeRunsDialog::list(const Runs& order, const Runs& included) {
    const QStringList labels = runLabels(m_all);
    m_list->clear();
    for (const RunPtr& run : order) {
        const auto place = static_cast<int>(std::find(m_all.begin(), m_all.end(), run) - m_all.begin());
        auto* item = new QListWidgetItem(itemText(*run, labels[place]));
        item->setData(PlaceRole, place);
        item->setToolTip(plainToolTip(toQString(run->source)));
        const bool ticked = holds(included, run);
        item->setCheckState(ticked ? Qt::Checked : Qt::Unchecked);
        m_list->addItem(item);
    }
    m_list->setCurrentRow(0);
}

void ArrangeRunsDialog::moveCurrent(int rows) {
    const int from = m_list->currentRow();
    if (from < 0 || from + rows < 0 || from + rows >= m_list->count())
        return;
    m_list->insertItem(from + rows, m_list->takeItem(from));
    m_list->setCurrentRow(from + rows);
}

} // namespace benchlens
