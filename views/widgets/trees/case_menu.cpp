#include "views/widgets/trees/case_menu.h"

#include "models/base/tr.h"
#include "views/charts/plain_text.h"

#include <QFileInfo>
#include <QMenu>

#include <algorithm>

namespace benchlens {
namespace {

struct RecordPlace {
    QString file;
    std::uint32_t line = 0;
};

RecordPlace placeOf(RunCase source) {
    const Record& record = source.run->records[(*source.run)[source.id].firstRecord];
    return {toQString(source.run->fileOf(record)), record.line};
}

} // namespace

void addSourceAction(QMenu& menu, ViewState& state, RunCase source, const QString& wording) {
    if (!source)
        return;
    const RecordPlace place = placeOf(source);
    const QString name = QFileInfo(place.file).fileName();
    const QString where = place.line > 0 ? QStringLiteral("%1:%2").arg(name, QString::number(place.line)) : name;
    menu.addAction(wording.arg(plainCaption(where)), &state,
                   [&state, place] { emit state.sourceRequested(place.file, place.line); });
}

void requestSource(ViewState& state, RunCase source) {
    if (!source)
        return;
    const RecordPlace place = placeOf(source);
    emit state.sourceRequested(place.file, place.line);
}

void addFilterActions(QMenu& menu, ViewState& state, KeySpan keys) {
    QMenu* only = menu.addMenu(Tr::tr("Show Only"));
    QMenu* hide = menu.addMenu(Tr::tr("Hide"));
    for (const Key& key : keys) {
        const QString term = toQString(Filter::expressionFor({&key, 1}));
        const QString caption = plainCaption(QStringLiteral("%1 = %2").arg(key.name.text(), key.value.text()));
        const QString negated = QString(term).insert(term.indexOf('='), '!');
        only->addAction(caption, &state, [&state, term] { emit state.filterRequested(term); });
        hide->addAction(caption, &state, [&state, negated] { emit state.filterRequested(negated); });
    }
}

void addCaseActions(QMenu& menu, ViewState& state, CaseIndex index) {
    const Comparison& comparison = *state.comparison();
    const bool twoSources = comparison.hasBaseline() && !comparison.variants.front().isCarried;
    if (twoSources)
        addSourceAction(menu, state, comparison.inSide(index, Side::Baseline), Tr::tr("Baseline Record (%1)"));
    addSourceAction(menu, state, comparison.inSide(index, Side::Candidate),
                    twoSources ? Tr::tr("Candidate Record (%1)") : Tr::tr("Source Record (%1)"));

    // A reload may replace the comparison while the menu is open, so the actions find the case again by its keys.
    const KeySpan span = comparison.keysOf(index);
    const Keys keys(span.begin(), span.end());
    const Symbol candidate = comparison[comparison.variantOf(index)].name;
    menu.addAction(Tr::tr("Note…"), &state, [&state, keys] {
        if (const auto found = state.findCase(keys))
            emit state.noteRequested(*found);
    });
    menu.addSeparator();
    QMenu* views = menu.addMenu(Tr::tr("Show In"));
    for (const View view : {View::Models, View::Tests, View::Deltas, View::Health}) {
        views->addAction(viewTitle(view), &state, [&state, keys, candidate, view] {
            state.setCurrentCase(state.findCase(keys, candidate));
            emit state.viewRequested(view);
        });
    }
    addFilterActions(menu, state, keys);
}

} // namespace benchlens
