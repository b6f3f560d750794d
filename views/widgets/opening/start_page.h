#pragma once

#include "models/session/workspace.h"
#include "views/widgets/opening/examples.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace benchlens {

/// What the window shows while nothing is open.
class StartPage : public QWidget {
    Q_OBJECT

public:
    struct RecentEntry {
        QString label;
        QString place;
    };

    explicit StartPage(QWidget* parent = nullptr);
    void setRecent(const std::vector<RecentEntry>& entries);

signals:
    void dropped(benchlens::Side side, const benchlens::Input& input);
    void sideRequested(benchlens::Side side);
    void filesRequested();
    void folderRequested();
    void exampleRequested(benchlens::Example example);
    void recentRequested(int place);

private:
    QLayout* makeZones();
    QLayout* makeButtons();
    QLayout* makeExamples();

    QWidget* m_recentCard;
    QListWidget* m_recent;
};

} // namespace benchlens
