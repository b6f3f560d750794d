#pragma once

#include "app/gui/main_window.h"
#include "app/gui/screenshot.h"
#include "views/widgets/data_view.h"
#include "views/widgets/explorer.h"
#include "views/widgets/opening/drop_zone.h"

#include <QAction>
#include <QApplication>
#include <QDropEvent>
#include <QFileInfo>
#include <QLabel>
#include <QMimeData>
#include <QUrl>

namespace benchlens::testing {

/// The real main window, used as a person would. Each step returns once the window has caught up with it.
struct DrivenWindow {
    Settings settings;
    MainWindow window{settings};

    explicit DrivenWindow(const QString& settingsFile = {}) : settings(settingsFile) {
        window.show();
        window.activateWindow();
        waitUntilSettled();
    }

    template <class Widget>
    Widget& child(const QString& name = {}) const {
        for (Widget* widget : window.findChildren<Widget*>(name))
            if (widget->isVisible())
                return *widget;
        qFatal("no visible %s named \"%s\"", Widget::staticMetaObject.className(), qPrintable(name));
    }

    DropZone& zone(Side side) const {
        QList<DropZone*> zones = window.findChildren<DropZone*>();
        zones.removeIf([](const DropZone* zone) { return !zone->isVisible(); });
        return *zones.at(side == Side::Baseline ? 0 : 1);
    }

    static void startDrop(QWidget& target, const QStringList& paths) {
        QList<QUrl> urls;
        for (const QString& path : paths)
            urls << QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath());
        QMimeData data;
        data.setUrls(urls);
        QDragEnterEvent enter({1, 1}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&target, &enter);
        QDropEvent drop({1, 1}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&target, &drop);
    }
    void drop(const QStringList& paths, std::optional<Side> side = {}) {
        startDrop(side ? static_cast<QWidget&>(zone(*side)) : window, paths);
        waitUntilSettled();
    }

    void trigger(const QString& action) {
        window.findChild<QAction*>(action)->trigger();
        waitUntilSettled();
    }
    void show(View view) { trigger("view_" + viewId(view)); }

    const Comparison& comparison() { return *window.state().comparison(); }
    std::uint32_t count(Verdict verdict) { return window.state().selection().counts[verdict]; }
    QString text(const QString& label) const { return child<QLabel>(label).text(); }
};

} // namespace benchlens::testing
