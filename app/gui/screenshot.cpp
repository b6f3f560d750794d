#include "app/gui/screenshot.h"

#include "models/base/atomic_write.h"
#include "models/items/latest_job.h"

#include <QApplication>
#include <QBuffer>
#include <QFileInfo>
#include <QImageWriter>
#include <QWidget>

namespace benchlens {

void waitUntilSettled() {
    // A result can start a job, and a layout can ask for another, so one quiet round proves nothing.
    constexpr int quietRoundsNeeded = 4;
    for (int quietRounds = 0; quietRounds < quietRoundsNeeded;) {
        QApplication::processEvents(LatestJob::allIdle() ? QEventLoop::AllEvents : QEventLoop::WaitForMoreEvents);
        quietRounds = LatestJob::allIdle() ? quietRounds + 1 : 0;
    }
}

void saveScreenshot(QWidget& window, const QString& path) {
    const QByteArray suffix = QFileInfo(path).suffix().toLower().toLatin1();
    QBuffer image;
    window.grab().save(&image, QImageWriter::supportedImageFormats().contains(suffix) ? suffix.constData() : "png");
    writeAtomically(path, image.data().toStdString());
}

} // namespace benchlens
