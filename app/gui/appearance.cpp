#include "app/gui/appearance.h"

#include "views/charts/theme.h"
#include "views/widgets/look/flat_style.h"

#include <QApplication>
#include <QIcon>
#include <QLibraryInfo>
#include <QPainter>
#include <QSvgRenderer>
#include <QToolTip>
#include <QTranslator>

namespace benchlens {
namespace {

/// Drawn here, since QIcon would need the SVG plugin, which not every system has.
QIcon programIcon() {
    QSvgRenderer drawing(QStringLiteral(":/icons/benchlens.svg"));
    QIcon icon;
    for (const int size : {32, 128}) {
        QPixmap pixmap(size, size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        drawing.render(&painter);
        painter.end();
        icon.addPixmap(pixmap);
    }
    return icon;
}

bool install(const QString& catalogue, const QString& folder) {
    auto translator = std::make_unique<QTranslator>(qApp);
    return translator->load(catalogue, folder) && QApplication::installTranslator(translator.release());
}

} // namespace

void setUpAppearance() {
    QApplication::setApplicationName(QStringLiteral("benchlens"));
    QApplication::setApplicationVersion(QStringLiteral(BENCHLENS_VERSION));
    QApplication::setDesktopFileName(QStringLiteral("benchlens"));
    QApplication::setStyle(new FlatStyle);
    QApplication::setWindowIcon(programIcon());
}

void applyTheme(Theme theme) {
    if (theme == Theme::System) {
        // An empty palette hands the colours back to the desktop. Without one, they are Fusion's stock grey.
        QApplication::setPalette(QPalette());
        if (QApplication::palette().window() != QApplication::style()->standardPalette().window() ||
            isDark(QApplication::palette()))
            return;
    }
    QApplication::setPalette(theme == Theme::Dark ? darkPalette() : lightPalette());
    QToolTip::setPalette(QApplication::palette());
}

void applyLanguage(const QString& language) {
    if (!language.isEmpty() && QLocale(language).language() != QLocale::system().language())
        QLocale::setDefault(QLocale(language));
    for (const QString& wanted : language.isEmpty() ? QLocale::system().uiLanguages() : QStringList{language}) {
        const QLocale locale(wanted);
        if (locale.language() == QLocale::English)
            return;
        const QString name = locale.script() == QLocale::SimplifiedHanScript ? QStringLiteral("zh_CN") : locale.name();
        if (install("benchlens_" + name, QStringLiteral(":/translations"))) {
            install("qtbase_" + name, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
            return;
        }
    }
}

} // namespace benchlens
