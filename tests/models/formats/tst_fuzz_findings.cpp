#include "tests/fuzz/targets.h"

#include <QDir>
#include <QTest>

using namespace benchlens;

class FuzzFindingsTest : public QObject {
    Q_OBJECT

private slots:
    void everyTargetSurvives_data() {
        QTest::addColumn<QString>("path");
        for (const char* folder : {"tests/fuzz/findings", "tests/fuzz/seeds"})
            for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files))
                QTest::newRow(qPrintable(file.fileName())) << file.filePath();
    }
    void everyTargetSurvives() {
        QFETCH(QString, path);
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const std::string input = file.readAll().toStdString();
        for (const fuzz::Target& target : fuzz::targets)
            QVERIFY_THROWS_NO_EXCEPTION(target.run(input));
    }
};

QTEST_GUILESS_MAIN(FuzzFindingsTest)
#include "tst_fuzz_findings.moc"
