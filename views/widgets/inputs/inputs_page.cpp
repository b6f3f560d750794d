#include "views/widgets/inputs/inputs_page.h"

#include "models/base/tr.h"
#include "views/widgets/inputs/arrangement_bar.h"
#include "views/widgets/inputs/problems_view.h"
#include "views/widgets/look/labels.h"
#include "views/widgets/notice.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollBar>
#include <QSplitter>
#include <algorithm>

namespace benchlens {
namespace {

DataView* flatView(const QString& id, const QString& name, QAbstractItemModel& model, int stretchColumn) {
    auto* view = new DataView(id, name);
    view->setRootIsDecorated(false);
    view->setStretchColumn(stretchColumn);
    view->setModel(&model);
    return view;
}

/// Each choice brings new tables, which must not cost the user their place.
void keepingPlace(DataView& view, const std::function<void()>& replace) {
    const int row = view.currentIndex().row();
    const int scrolled = view.verticalScrollBar()->value();
    replace();
    view.setCurrentIndex(view.model()->index(row, 0));
    view.doItemsLayout();
    view.verticalScrollBar()->setValue(scrolled);
    view.fitColumns();
}

/// Notes on whole files are said in the table of files.
bool addsToFiles(const ProblemList& list, const InputsOverview& overview) {
    QSet<QString> skipped;
    for (qsizetype place = 0; place < overview.pathsOfFiles.size(); ++place)
        if (!overview.runsOfFiles[static_cast<std::size_t>(place)])
            skipped << overview.pathsOfFiles[place];
    return std::ranges::any_of(list.folded, [&](const FoldedProblem& folded) {
        return !folded.isNote || !skipped.contains(toQString(folded.problem.file));
    });
}

} // namespace

InputsPage::InputsPage(ViewState& state, QWidget* parent)
    : Page(state, parent), m_headline(strong(new LineLabel, 1.15)), m_skipped(quiet(new LineLabel)),
      m_correctMapping(new QPushButton(Tr::tr("Correct the Mapping…"))), m_arrangement(new ArrangementBar(state)),
      m_mismatch(new Notice(Notice::Kind::Warning)),
      m_variants(flatView("inputVariants", Tr::tr("Variants"), m_variantModel, 0)),
      m_keys(flatView("inputKeys", Tr::tr("Keys"), m_keyModel, 1)),
      m_nameParts(flatView("inputNameParts", Tr::tr("Part of the names"), m_namePartModel, 1)),
      m_files(flatView("inputFiles", Tr::tr("Files"), m_fileModel, 0)), m_problems(new ProblemsView(state)) {
    auto* choices = new QWidget;
    auto* row = new QHBoxLayout(choices);
    row->setContentsMargins({});
    row->setSpacing(pageSpacing);
    for (DataView* view : {m_variants, m_keys, m_nameParts})
        row->addWidget(cardAround(view), view == m_variants ? 5 : 4);

    auto* tables = new QSplitter(Qt::Vertical);
    tables->setChildrenCollapsible(false);
    tables->addWidget(choices);
    tables->addWidget(cardAround(m_files));
    tables->addWidget(cardAround(m_problems));
    tables->setSizes({400, 450, 300});
    m_problems->parentWidget()->hide();
    m_arrangement->hide();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeHeading());
    layout->addWidget(m_arrangement);
    layout->addWidget(m_mismatch);
    layout->addWidget(tables, 1);
    setFocusProxy(m_files);
    connectChoices();
    connectFiles();
}

QLayout* InputsPage::makeHeading() {
    auto* rename = new QPushButton(Tr::tr("Rename Variant"));
    auto* save = new QPushButton(Tr::tr("Save to benchlens.yaml"));
    m_headline->setObjectName("matched");
    m_correctMapping->setObjectName("correctMapping");
    rename->setObjectName("renameVariant");
    save->setObjectName("saveChoices");
    save->setToolTip(Tr::tr("Saves these choices in the rules, which the command line uses too."));
    connect(rename, &QPushButton::clicked, this,
            [this] { m_variants->edit(m_variantModel.index(std::max(0, m_variants->currentIndex().row()), 0)); });
    connect(save, &QPushButton::clicked, &state(), &ViewState::savingChoicesRequested);

    auto* layout = new QHBoxLayout;
    layout->addWidget(m_headline);
    layout->addSpacing(pageSpacing);
    layout->addWidget(m_skipped, 1);
    for (QPushButton* button : {rename, m_correctMapping, save})
        layout->addWidget(button);
    return layout;
}

void InputsPage::connectChoices() {
    m_variantModel.allowRenaming();
    m_variants->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_mismatch->setObjectName("ignoredKeys");
    connect(&m_variantModel, &ChoiceModel::ticked, &state(), &ViewState::baselineChosen);
    connect(&m_variantModel, &ChoiceModel::renamed, &state(), &ViewState::variantRenamed);
    connect(&m_keyModel, &ChoiceModel::ticked, &state(), &ViewState::keyChosen);
    connect(&m_namePartModel, &ChoiceModel::ticked, &state(), &ViewState::namePartChosen);
    connect(m_mismatch, &Notice::buttonClicked, this,
            [this] { emit state().ignoreKeysRequested(m_overview.keysToIgnore); });
}

void InputsPage::connectFiles() {
    m_files->sortByColumn(-1, Qt::AscendingOrder);
    m_files->setSortingEnabled(true);
    connect(m_files, &DataView::activated, this, [this](const QModelIndex& index) {
        emit state().sourceRequested(m_overview.pathsOfFiles[static_cast<qsizetype>(m_fileModel.rowAt(index))], 0);
    });
    connect(m_correctMapping, &QPushButton::clicked, this, [this] { emit state().runMappingRequested(inferredRun()); });
}

RunPtr InputsPage::inferredRun() const {
    const Runs& runs = m_overview.runsOfFiles;
    const auto isInferred = [](const RunPtr& run) { return run && !run->fieldUses.empty(); };
    if (const QModelIndex current = m_files->currentIndex();
        current.isValid() && isInferred(runs[m_fileModel.rowAt(current)]))
        return runs[m_fileModel.rowAt(current)];
    const auto last = std::find_if(runs.rbegin(), runs.rend(), isInferred);
    return last == runs.rend() ? nullptr : *last;
}

void InputsPage::refresh() {
    if (const std::shared_ptr<const Result> result = state().shown().result)
        prepare([result] { return describeInputs(*result, QLocale()); },
                [this](InputsOverview overview) { present(std::move(overview)); });
}

void InputsPage::showFailure(const QString& cause) {
    m_mismatch->say(cause);
}

void InputsPage::present(InputsOverview overview) {
    const Shown& shown = state().shown();
    m_overview = std::move(overview);
    m_headline->setText(m_overview.headline);
    m_skipped->setText(m_overview.skippedText);
    m_mismatch->say(m_overview.mismatchText, m_overview.keysToIgnore.empty() ? QString() : Tr::tr("Pair Them"));
    // A single input has this bar above all views.
    m_arrangement->setVisible(shown.result->loaded.inputs.all().size() > 1 && arrangementOnOffer(shown.result->loaded));
    m_nameParts->parentWidget()->setHidden(m_overview.nameParts.choices.empty());
    m_problems->parentWidget()->setVisible(addsToFiles(*shown.problems, m_overview));
    m_problems->setProblems(shown.problems);

    keepingPlace(*m_variants, [this] { m_variantModel.setChoices(std::move(m_overview.variants)); });
    keepingPlace(*m_keys, [this] { m_keyModel.setChoices(std::move(m_overview.keys)); });
    keepingPlace(*m_nameParts, [this] { m_namePartModel.setChoices(std::move(m_overview.nameParts)); });
    keepingPlace(*m_files, [this] {
        m_fileModel.setTable(std::move(m_overview.files));
        m_fileModel.sort(m_files->header()->sortIndicatorSection(), m_files->header()->sortIndicatorOrder());
    });
    m_correctMapping->setVisible(inferredRun() != nullptr);
}

} // namespace benchlens
