#pragma once

#include "models/items/digest_model.h"
#include "views/widgets/look/card.h"

class QLabel;

namespace benchlens {

class DataView;
class ViewState;

/// A short table under a title, as tall as its rows. Hidden while it has none.
class DigestCard : public Card {
    Q_OBJECT

public:
    explicit DigestCard(ViewState& state, QWidget* parent = nullptr);
    void setDigest(Digest digest);
    /// At which nothing would be shortened; 0 while hidden.
    int wantedWidth() const;

private:
    DigestModel m_model;
    QLabel* m_title;
    DataView* m_table;
    QLabel* m_footnote;
};

} // namespace benchlens
