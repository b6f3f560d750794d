#pragma once

class QString;
class QWidget;

namespace benchlens {

/// Runs the event loop until no job is left and all that they brought has been laid out.
void waitUntilSettled();
/// A PNG, unless the extension names another kind of image. Atomic. Throws `Error`, also in place of
/// replacing a file that is no image.
void saveScreenshot(QWidget& window, const QString& path);

} // namespace benchlens
