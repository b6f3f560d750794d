#pragma once

#include "models/run/run.h"

#include <QDialog>

class QListWidget;

namespace benchlens {

/// Lets the user reorder the runs of a history, and leave some out.
class ArrangeRunsDialog : public QDialog {
    Q_OBJECT

public:
    /// `included` are those of `all` that are in the history now, in its order.
    ArrangeRunsDialog(Runs all, const Runs& included, QWidget* parent = nullptr);

    /// The ticked runs, oldest first.
    Runs runs() const;

private:
    void list(const Runs& order, const Runs& included);
    void moveCurrent(int rows);

    Runs m_all;
    QListWidget* m_list;
};

} // namespace benchlens
