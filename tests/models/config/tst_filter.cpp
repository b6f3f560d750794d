#include "models/base/problem.h"
#include "models/config/filter.h"

#include <QTest>

using namespace benchlens;

class FilterTest : public QObject {
    Q_OBJECT

private slots:
    void matches_data() {
        QTest::addColumn<bool>("expected");
        for (const char* holding :
             {"", "PIXTRAL", "größe", "GRÖßE", "model=pix*", "model!=qwen*", "batch>=8", "batch<9", "size_gb>6.5",
              "\"chart labels\"", "test='chart labels' batch=8", "name=BM_*", "gpu!=h100", "gpu="})
            QTest::newRow(holding) << true;
        for (const char* failing : {"qwen", "model=pix", "batch>8", "model>1", "pixtral batch=9", "gpu=h100"})
            QTest::newRow(failing) << false;
    }
    void matches() {
        const Keys keys{{"model", "pixtral-12b"}, {"test", "chart labels"}, {"batch", "8"}};
        QTEST(Filter(QTest::currentDataTag()).matches("BM_Größe", keys, Keys{{"size_gb", "7"}}), "expected");
    }

    void saysWhatIsWrong() {
        for (const char* broken : {"batch>many", "=8", "test=\"open"})
            QVERIFY_THROWS_EXCEPTION(Error, Filter{broken});
    }

    void anExpressionForKeysFindsThem() {
        const Keys keys{{"odd key", "a \"b\" 'c' <d>=e"}, {"batch", "8"}};
        const Filter filter(Filter::expressionFor(keys));
        QVERIFY(filter.matches({}, keys, {}));
        QVERIFY(!filter.matches({}, Keys{keys[0], {"batch", "80"}}, {}));
    }
};

QTEST_GUILESS_MAIN(FilterTest)
#include "tst_filter.moc"
