#pragma once

#include <QString>

class QLabel;

// Qt reads text that looks like markup as markup. Text from a file goes through these, and so stays text.

namespace benchlens {

/// A label that wraps, and whose text can be selected.
QLabel* plainLabel(const QString& text = {});
/// Keeps short lines whole. Empty for an empty text.
QString plainToolTip(const QString& text);
/// For a menu, button or tab, where & marks a shortcut.
QString plainCaption(QString text);

} // namespace benchlens
