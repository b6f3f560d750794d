#pragma once

#include "models/base/symbol.h"

#include <QPushButton>
#include <vector>

namespace benchlens {

/// A button whose menu ticks any number of keys or metrics. They stay in the order in which they were ticked.
class ListChooser : public QPushButton {
    Q_OBJECT

public:
    /// `emptyText` stands on the button while nothing is ticked.
    ListChooser(const QString& accessibleName, QString emptyText, QWidget* parent = nullptr);

    /// Does not emit.
    void setChoices(std::vector<Symbol> all, std::vector<Symbol> ticked);

signals:
    void chosen(const std::vector<benchlens::Symbol>& ticked);

private:
    void fillMenu();

    QString m_emptyText;
    std::vector<Symbol> m_all;
    std::vector<Symbol> m_ticked;
};

} // namespace benchlens
