#include "models/formats/format.h"
#include "models/formats/loader.h"

#include <QDir>
#include <QTest>

using namespace benchlens;

class TestCorpus : public QObject {
    Q_OBJECT

private slots:
    void holdsEveryFormat_data() {
        QTest::addColumn<QString>("id");
        for (const Format& format : allFormats()) {
            // tst_definitions covers these.
            if (format.definition)
                continue;
            const std::string id(format.id);
            if (!format.isFallback) {
                QTest::newRow(id.c_str()) << QString::fromStdString(id);
                continue;
            }
            for (const char* syntax : {"-csv", "-json", "-jsonl", "-yaml"})
                QTest::newRow((id + syntax).c_str()) << QString::fromStdString(id + syntax);
        }
    }

    /// The tests in tests/corpus run on whatever folders it has, so this is what makes them cover a new format.
    void holdsEveryFormat() {
        QFETCH(QString, id);
        const QDir folder("tests/corpus/inputs/" + id);
        for (const QString side : {"baseline", "candidate", "unchanged"}) {
            const QStringList found = folder.entryList({side + '*'});
            QVERIFY2(found.size() == 1, qPrintable(folder.filePath(side) + " is missing: see tests/corpus/README.md"));
            const Runs runs = loadSide({folder.filePath(found.front())});
            QCOMPARE(runs.size(), 1U);
            QCOMPARE(QString::fromStdString(runs.front()->format), id.startsWith("generic-") ? "generic" : id);
        }
    }
};

QTEST_GUILESS_MAIN(TestCorpus)
#include "tst_corpus.moc"
