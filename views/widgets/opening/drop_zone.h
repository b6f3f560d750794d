#pragma once

#include "models/session/workspace.h"

#include <QAbstractButton>

class QMimeData;

namespace benchlens {

/// Local files and folders, else text. Empty if it holds neither.
Input inputFrom(const QMimeData* data);

/// Accepts the event if it carries an input, and as a copy: a move would have the file manager delete the files.
bool acceptRuns(QDropEvent& event);

/// One side of a comparison: takes a drop, and is a button that asks for files.
class DropZone : public QAbstractButton {
    Q_OBJECT

public:
    /// `Further` is a small one that takes more candidates.
    enum class Form : std::uint8_t { Large, Compact, Further };

    DropZone(Side side, Form form, QWidget* parent = nullptr);

    /// What it holds; with no name it invites a drop.
    void setContents(const QString& name, const QString& detail = {});
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void dropped(const benchlens::Input& input);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void setTargeted(bool targeted);
    void paintPlus(QPainter& painter) const;
    void paintLarge(QPainter& painter) const;
    void paintCompact(QPainter& painter) const;

    Side m_side;
    Form m_form;
    QString m_name;
    QString m_detail;
    bool m_targeted = false;
};

} // namespace benchlens
