#pragma once

class QLabel;
class QPushButton;

#include "models/items/choice_model.h"
#include "views/widgets/page.h"

namespace benchlens {

class DataView;
class Notice;
class ProblemsView;

/// How each file was understood, the choices that change that, and what could not be read.
class InputsPage : public Page {
    Q_OBJECT

public:
    explicit InputsPage(ViewState& state, QWidget* parent = nullptr);

    std::optional<Table> tableOnShow() const override { return m_fileModel.sortedTable(); }

protected:
    void refresh() override;
    void showFailure(const QString& cause) override;

private:
    QLayout* makeHeading();
    void connectChoices();
    void connectFiles();
    void present(InputsOverview overview);
    /// The current file's run, else the last one, among those whose fields were inferred. Null if there is none.
    RunPtr inferredRun() const;

    ChoiceModel m_variantModel;
    ChoiceModel m_keyModel;
    ChoiceModel m_namePartModel;
    TableModel m_fileModel;
    /// Without its tables, which the models hold.
    InputsOverview m_overview;

    QLabel* m_headline;
    QLabel* m_skipped;
    QPushButton* m_correctMapping;
    QWidget* m_arrangement;
    Notice* m_mismatch;
    DataView* m_variants;
    DataView* m_keys;
    DataView* m_nameParts;
    DataView* m_files;
    ProblemsView* m_problems;
};

} // namespace benchlens
