#include "views/widgets/opening/start_page.h"

#include "models/base/tr.h"
#include "models/formats/format.h"
#include "views/charts/plain_text.h"
#include "views/widgets/cell_delegate.h"
#include "views/widgets/look/card.h"
#include "views/widgets/look/labels.h"
#include "views/widgets/opening/drop_zone.h"

#include <QApplication>
#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>

namespace benchlens {
namespace {

constexpr int columnWidth = 760;
constexpr int recentShown = 5;

QLabel* centred(QLabel* label) {
    label->setAlignment(Qt::AlignHCenter);
    return label;
}

QLayout* makeTitle() {
    constexpr int iconSize = 44;
    auto* icon = new QLabel;
    icon->setPixmap(QApplication::windowIcon().pixmap(iconSize));
    auto* row = new QHBoxLayout;
    row->addStretch();
    row->addWidget(icon);
    row->addWidget(strong(new QLabel(QStringLiteral("benchlens")), 2.4));
    row->addStretch();
    return row;
}

} // namespace

StartPage::StartPage(QWidget* parent) : QWidget(parent), m_recentCard(new Card), m_recent(new QListWidget) {
    m_recent->setAccessibleName(Tr::tr("Recent"));
    m_recent->setFrameShape(QFrame::NoFrame);
    m_recent->setItemDelegate(new CellDelegate(m_recent));
    m_recent->setSelectionMode(QAbstractItemView::NoSelection);
    m_recent->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_recent->viewport()->setCursor(Qt::PointingHandCursor);
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
        connect(m_recent, signal, this, [this](const QModelIndex& index) { emit recentRequested(index.row()); });
    auto* recent = new QVBoxLayout(m_recentCard);
    recent->setContentsMargins(cardMargins);
    recent->addWidget(strong(new QLabel(Tr::tr("Recent"))));
    recent->addWidget(m_recent);

    QLabel* hint = centred(quiet(plainLabel(
        Tr::tr("Two files dropped together compare at once. Three or more are a history if they show a sequence, and "
               "otherwise alternatives. Several files on one side are repeats. You can also paste results as text."))));
    hint->setToolTip(plainToolTip(supportedFormats()));

    auto* column = new QWidget;
    column->setMaximumWidth(columnWidth);
    auto* layout = new QVBoxLayout(column);
    layout->setSpacing(pageSpacing);
    layout->addStretch(2);
    layout->addLayout(makeTitle());
    layout->addWidget(centred(quiet(plainLabel(Tr::tr("See what really changed between benchmark runs.")))));
    layout->addSpacing(pageSpacing);
    layout->addLayout(makeZones());
    layout->addWidget(hint);
    layout->addLayout(makeButtons());
    layout->addLayout(makeExamples());
    layout->addSpacing(pageSpacing / 2);
    layout->addWidget(m_recentCard);
    layout->addStretch(3);
    (new QHBoxLayout(this))->addWidget(column);
    setRecent({});
}

QLayout* StartPage::makeZones() {
    auto* row = new QHBoxLayout;
    for (const Side side : {Side::Baseline, Side::Candidate}) {
        auto* zone = new DropZone(side, DropZone::Form::Large);
        connect(zone, &DropZone::dropped, this, [this, side](const Input& input) { emit dropped(side, input); });
        connect(zone, &DropZone::clicked, this, [this, side] { emit sideRequested(side); });
        row->addWidget(zone);
    }
    return row;
}

QLayout* StartPage::makeButtons() {
    auto* row = new QHBoxLayout;
    const auto add = [&](const QString& text, void (StartPage::*signal)()) {
        auto* button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, signal);
        row->addWidget(button);
        return button;
    };
    row->addStretch();
    QPushButton* open = add(Tr::tr("Open Files…"), &StartPage::filesRequested);
    open->setDefault(true);
    setFocusProxy(open);
    add(Tr::tr("Open Folder…"), &StartPage::folderRequested);

    row->addStretch();
    return row;
}

QLayout* StartPage::makeExamples() {
    auto* row = new QHBoxLayout;
    row->addStretch();
    row->addWidget(quiet(new QLabel(Tr::tr("Or try an example:"))));
    for (const Example example : allExamples) {
        auto* button = new QPushButton(exampleTitle(example));
        button->setObjectName("example");
        connect(button, &QPushButton::clicked, this, [this, example] { emit exampleRequested(example); });
        row->addWidget(button);
    }
    row->addStretch();
    return row;
}

void StartPage::setRecent(const std::vector<RecentEntry>& entries) {
    m_recent->clear();
    for (const RecentEntry& entry : std::span(entries).first(std::min<std::size_t>(recentShown, entries.size()))) {
        auto* item = new QListWidgetItem(entry.label, m_recent);
        item->setToolTip(entry.place);
        item->setSizeHint({0, fontMetrics().height() + pageSpacing - 2});
    }
    m_recent->setFixedHeight(m_recent->count() * std::max(0, m_recent->sizeHintForRow(0)));
    m_recentCard->setHidden(entries.empty());
}

} // namespace benchlens
