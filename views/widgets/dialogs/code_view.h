#pragma once

#include <QFontDatabase>
#include <QPlainTextEdit>

namespace benchlens {

/// Read-only text in a fixed font, unwrapped.
inline QPlainTextEdit* codeView(const QString& accessibleName) {
    auto* view = new QPlainTextEdit;
    view->setAccessibleName(accessibleName);
    view->setReadOnly(true);
    view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    return view;
}

} // namespace benchlens
