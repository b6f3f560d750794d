// Drives the real main window on two runs, and prints how long each step took until it was painted, in
// github-action-benchmark's custom JSON. Usage: window_benchmark BASELINE CANDIDATE [HISTORY]

#include "app/gui/appearance.h"
#include "models/items/case_tree_model.h"
#include "models/presentation/words/sweep_text.h"
#include "tests/support/driven_window.h"
#include "views/charts/sweep_chart.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLineEdit>
#include <QTest>

#include <QCheckBox>
#include <cstdio>
#include <set>

using namespace benchlens;
using namespace benchlens::testing;

namespace {

double millisecondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

class WindowBenchmark {
public:
    WindowBenchmark(QStringList paths, const QElapsedTimer& sinceLaunch) : m_paths(std::move(paths)) {
        m_driven.window.session().setWatching(false);
        measureLoading();
        record("launch to first comparison", millisecondsOf(sinceLaunch));
    }

    QString error() const { return m_driven.window.errorText(); }

    QByteArray run() {
        for (const char* visit : {"first visit", "return"})
            for (const View view : {View::Models, View::Tests, View::Matrix, View::Deltas, View::Sweeps, View::Health,
                                    View::Inputs, View::Overview})
                measure(QStringLiteral("%1 to %2").arg(visit, viewId(view)), [&] { m_driven.show(view); });
        for (const View view : {View::Overview, View::Matrix, View::Deltas, View::Sweeps, View::Models})
            measureControls(view);
        measureTree();
        measureSweeps();
        measureCancel();
        if (m_paths.size() > 2)
            measureHistory(m_paths.last());
        return QJsonDocument(m_results).toJson();
    }

private:
    void record(const QString& name, double value, const char* unit = "ms") {
        m_results << QJsonObject{{"name", name}, {"unit", unit}, {"value", value}};
    }

    void measure(const QString& name, const std::function<void()>& action) {
        QElapsedTimer timer;
        timer.start();
        action();
        waitUntilSettled();
        record(name, millisecondsOf(timer));
    }

    void measureLoading() {
        double longestStall = 0;
        std::set<double> fractions;
        QElapsedTimer sinceTick;
        QTimer ticker;
        const auto tick = [&] {
            longestStall = std::max(longestStall, millisecondsOf(sinceTick));
            fractions.insert(m_driven.window.session().loadedFraction());
            sinceTick.start();
        };
        QObject::connect(&ticker, &QTimer::timeout, tick);
        ticker.setTimerType(Qt::PreciseTimer);
        ticker.start(2);
        sinceTick.start();
        measure("drop to overview", [&] { m_driven.drop(m_paths.first(2)); });
        tick();
        record("longest stall while loading", longestStall);
        record("distinct progress values", static_cast<double>(fractions.size()), "count");
    }

    void measureControls(View view) {
        m_driven.show(view);
        auto& filter = m_driven.child<QLineEdit>("filter");
        auto& threshold = m_driven.child<QDoubleSpinBox>("threshold");
        // A letter that nearly every name has leaves the most to show.
        measure("filter keystroke in " + viewId(view), [&] { QTest::keyClick(&filter, 'e'); });
        measure("filter cleared in " + viewId(view), [&] { QTest::keyClick(&filter, Qt::Key_Backspace); });
        measure("new threshold in " + viewId(view), [&] { QTest::keyClick(&threshold, Qt::Key_Up); });
    }

    void measureTree() {
        auto& tree = m_driven.child<DataView>("models");
        auto& level = m_driven.child<QComboBox>("level1");
        const auto measureSorts = [&](const QString& shape) {
            for (const char* column : {"change", "name"}) {
                const int place = static_cast<const CaseTreeModel*>(tree.model())->columnOf(column);
                measure(QStringLiteral("sort %1 by %2").arg(shape, column),
                        [&] { tree.sortByColumn(place, Qt::DescendingOrder); });
            }
            tree.sortByColumn(static_cast<const CaseTreeModel*>(tree.model())->columnOf("verdict"), Qt::AscendingOrder);
            waitUntilSettled();
        };
        measureSorts("groups");
        measure("regroup by another key",
                [&] { QTest::keyClick(&level, level.currentIndex() > 1 ? Qt::Key_Up : Qt::Key_Down); });
        measure("regroup as a flat list", [&] { QTest::keyClick(&level, Qt::Key_Home); });
        measureSorts("flat list");
        measure("select a case", [&] { QTest::keyClick(&tree, Qt::Key_End); });
    }

    void measureKey(const QString& name, QWidget& control, Qt::Key key) {
        if (control.isEnabled())
            measure(name, [&] { QTest::keyClick(&control, key); });
    }

    void measureSweeps() {
        m_driven.show(View::Sweeps);
        auto& chart = m_driven.child<SweepChart>();
        auto& against = m_driven.child<QComboBox>("sweeps.against");
        for (const char* kind : {"sweep", "trade-off"}) {
            const auto named = [&](const char* gesture) { return QStringLiteral("%1 in a %2").arg(gesture, kind); };
            measureKey(named("change in percent"), m_driven.child<QCheckBox>("sweeps.change"), Qt::Key_Space);
            measureKey(named("logarithmic axis"), m_driven.child<QCheckBox>("logX"), Qt::Key_Space);
            auto& color = m_driven.child<QComboBox>("sweeps.color");
            measureKey(named("colour by a key"), color,
                       color.currentIndex() + 1 < color.count() ? Qt::Key_End : Qt::Key_Up);
            measureKey(named("panels by a key"), m_driven.child<QComboBox>("sweeps.panels"), Qt::Key_End);
            measureKey(named("select a point"), chart, Qt::Key_End);
            measureKey(named("automatic panels"), m_driven.child<QComboBox>("sweeps.panels"), Qt::Key_Home);
            measureKey(named("one panel"), m_driven.child<QComboBox>("sweeps.panels"), Qt::Key_Down);
            measureKey(named("zoom"), chart, Qt::Key_Plus);
            measure(named("hover"), [&] { chart.tipAt(chart.rect().center()); });
            if (!chart.sweep().isTradeOff())
                measure("plot against another metric", [&] { QTest::keyClick(&against, Qt::Key_End); });
        }
        if (hasFront(chart.sweep()))
            measure("drag a limit", [&] {
                emit chart.limitDragged(Qt::Vertical,
                                        limitText(chart.sweep().points.front().y, 1e-6, chart.sweep().y.unit));
            });
    }

    void measureHistory(const QString& path) {
        m_driven.trigger("close");
        m_driven.drop({path});
        m_driven.show(View::History);
        measureKey("regressions only in history", m_driven.child<QCheckBox>("history.regressions"), Qt::Key_Space);
        measureKey("all steps in history", m_driven.child<QCheckBox>("history.regressions"), Qt::Key_Space);
        measureKey("select a series in history", m_driven.child<DataView>("historySeries"), Qt::Key_End);
        measureKey("select an event in history", *m_driven.window.findChild<DataView*>("historyEvents"), Qt::Key_End);
    }

    /// Until the reading threads have stopped, not merely until the window says so.
    void measureCancel() {
        Session& session = m_driven.window.session();
        waitForBackgroundWork();
        session.reload();
        while (session.isLoading() && session.loadedFraction() < 0.3)
            QTest::qWait(1);
        if (!session.isLoading())
            return;
        measure("cancel", [&] {
            m_driven.trigger("cancelLoading");
            waitForBackgroundWork();
        });
    }

    QStringList m_paths;
    DrivenWindow m_driven;
    QJsonArray m_results;
};

} // namespace

int main(int argc, char** argv) {
    QElapsedTimer sinceLaunch;
    sinceLaunch.start();
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    if (argc != 3 && argc != 4) {
        std::fputs("usage: window_benchmark BASELINE CANDIDATE [HISTORY]\n", stderr);
        return 2;
    }
    setUpAppearance();
    applyTheme(Theme::Light);
    WindowBenchmark benchmark(QApplication::arguments().mid(1), sinceLaunch);
    if (!benchmark.error().isEmpty()) {
        std::fprintf(stderr, "%s\n", qUtf8Printable(benchmark.error()));
        return 2;
    }
    std::fputs(benchmark.run().constData(), stdout);
}
