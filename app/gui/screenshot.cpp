#include "app/gui/screenshot.h"

#include "models/base/atomic_write.h"
#include "models/base/problem.h"
#include "models/base/tr.h"
#include "models/items/latest_job.h"

#include <QApplication>
#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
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
    // With the picture's name left out, the first input would take its place.
    if (const QFileInfo file(path); file.isFile() && file.size() > 0 && QImageReader::imageFormat(path).isEmpty())
        throw Error(
            Tr::tr("%1 is not a picture, and would be overwritten. Name the picture after --screenshot.").arg(path));
    const QByteArray suffix = QFileInfo(path).suffix().toLower().toLatin1();
    QBuffer image;
    window.grab().save(&image, QImageWriter::supportedImageFormats().contains(suffix) ? suffix.constData() : "png");
    writeAtomically(path, image.data().toStdString());
}

} // namespace benchlens
