#include "app/gui/appearance.h"
#include "tests/support/driven_window.h"
#include "tests/support/scratch.h"

#include <QKeySequence>
#include <QMenu>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTest>
#include <QTranslator>

using namespace benchlens;
using namespace benchlens::testing;

namespace {

/// One case that goes from 12.5 ms to 18.75 ms, and one that stays.
void dropRegression(DrivenWindow& driven, const Scratch& scratch) {
    driven.drop({scratch.write("baseline.csv", "model,test,latency_ms\na,load,12.5\nb,load,2.5\n"),
                 scratch.write("candidate.csv", "model,test,latency_ms\na,load,18.75\nb,load,2.5\n")});
}

/// The labels and the top rows of the tables that are displayed.
QString shownText(const QWidget& window) {
    QStringList texts;
    for (const QLabel* label : window.findChildren<QLabel*>())
        if (label->isVisible())
            texts << label->text();
    for (const DataView* view : window.findChildren<DataView*>())
        if (const QAbstractItemModel* model = view->model(); model && view->isVisible())
            for (int row = 0; row < model->rowCount(); ++row)
                for (int column = 0; column < model->columnCount(); ++column)
                    texts << model->index(row, column).data().toString();
    return texts.join(u'\n');
}

/// The entries of this menu and of those below it whose accelerator an earlier entry has taken.
QStringList clashesIn(const QWidget& menu) {
    QStringList clashes;
    QList<QKeySequence> taken;
    for (const QAction* action : menu.actions()) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (!key.isEmpty() && taken.contains(key))
            clashes << action->text();
        taken << key;
        if (action->menu())
            clashes << clashesIn(*action->menu());
    }
    return clashes;
}

void addLanguages() {
    QTest::addColumn<QString>("language");
    QTest::addColumn<QString>("fileMenu");
    QTest::addColumn<QString>("headline");
    QTest::newRow("English") << "en"
                             << "&File"
                             << "1 regressed";
    QTest::newRow("German") << "de"
                            << "&Datei"
                            << "1 verschlechtert";
    QTest::newRow("Austrian German") << "de_AT"
                                     << "&Datei"
                                     << "1 verschlechtert";
    QTest::newRow("Chinese") << "zh_CN"
                             << "文件(&F)"
                             << "1 个退化";
    QTest::newRow("no catalogue") << "fi"
                                  << "&File"
                                  << "1 regressed";
}

} // namespace

class LanguagesTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() {
        qDeleteAll(qApp->findChildren<QTranslator*>());
        QLocale::setDefault(QLocale::system());
    }

    void windowSpeaksTheLanguage_data() { addLanguages(); }
    void windowSpeaksTheLanguage() {
        QFETCH(QString, language);
        QFETCH(QString, fileMenu);
        QFETCH(QString, headline);
        applyLanguage(language);
        const Scratch scratch;
        DrivenWindow driven;
        dropRegression(driven, scratch);
        QCOMPARE(driven.window.menuBar()->actions().first()->text(), fileMenu);
        QVERIFY2(shownText(driven.window).contains(headline), qPrintable(shownText(driven.window)));
    }

    void acceleratorsDoNotClash_data() { addLanguages(); }
    void acceleratorsDoNotClash() {
        QFETCH(QString, language);
        applyLanguage(language);
        const Scratch scratch;
        DrivenWindow driven;
        dropRegression(driven, scratch);
        QCOMPARE(clashesIn(*driven.window.menuBar()), QStringList());
        // Labels answer to Alt as the menu bar does.
        for (const QLabel* label : driven.window.findChildren<QLabel*>())
            for (const QAction* menu : driven.window.menuBar()->actions())
                QVERIFY2(!label->buddy() ||
                             QKeySequence::mnemonic(label->text()) != QKeySequence::mnemonic(menu->text()),
                         qPrintable(label->text()));
    }

    void everyViewFitsASmallScreen_data() {
        QTest::addColumn<QString>("language");
        QTest::newRow("German") << "de";
        QTest::newRow("Chinese") << "zh_CN";
    }
    void everyViewFitsASmallScreen() {
        QFETCH(QString, language);
        applyLanguage(language);
        DrivenWindow driven;
        driven.window.openExample();
        waitUntilSettled();
        for (const View view : allViews) {
            driven.window.explorer().setView(view);
            driven.window.resize(1024, 700);
            waitUntilSettled();
            QCOMPARE(driven.window.size(), QSize(1024, 700));
        }
    }

    void numbersOnScreenFollowTheLocale() {
        applyLanguage("de");
        const Scratch scratch;
        DrivenWindow driven;
        dropRegression(driven, scratch);
        for (const View view : {View::Overview, View::Models}) {
            driven.show(view);
            const QString shown = shownText(driven.window);
            QVERIFY2(shown.contains("12,5"), qPrintable(shown));
            QVERIFY2(!shown.contains(QRegularExpression(R"(\d\.\d)")), qPrintable(shown));
        }
    }

    void numbersInFilesDoNot() {
        const Scratch scratch;
        const auto exported = [&scratch](OutputFormat format) {
            DrivenWindow driven;
            dropRegression(driven, scratch);
            driven.window.exports().saveTo(scratch.path("report"), format);
            waitUntilSettled();
            return QString::fromStdString(scratch.read("report"));
        };
        const auto decimalsIn = [](const QString& text) {
            QStringList decimals;
            for (const QRegularExpressionMatch& match : QRegularExpression(R"(\d+([.,]\d+)+)").globalMatch(text))
                decimals << match.captured();
            decimals.sort();
            return decimals;
        };
        const QList formats{OutputFormat::Markdown, OutputFormat::Json, OutputFormat::Csv};
        QStringList english;
        for (const OutputFormat format : formats)
            english << exported(format);

        applyLanguage("de");
        QCOMPARE(QLocale().toString(0.5), "0,5");
        for (qsizetype index = 0; index < formats.size(); ++index) {
            const QString german = exported(formats[index]);
            const bool isProse = formats[index] == OutputFormat::Markdown;
            QVERIFY2(german.contains(isProse ? "12.5" : "0.0125"), qPrintable(german));
            QVERIFY2(german.contains(isProse ? "verschlechtert" : "regressed"), qPrintable(german));
            QCOMPARE(decimalsIn(german), decimalsIn(english[index]));
        }
    }
};

QTEST_MAIN(LanguagesTest)
#include "tst_languages.moc"
