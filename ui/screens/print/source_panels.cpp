#include "screens/print/source_panels.h"

#include "export/name_mazes.h"
#include "screens/print/class_list_panel.h"
#include "screens/print/learning_panel.h"
#include "screens/print/own_mazes_panel.h"

namespace
{
// The dialog's shared rows are all that it needs.
class SeriesPanel : public SourcePanel
{
public:
    using SourcePanel::SourcePanel;

    QList<EntrySource> sources(const Series &series) const override
    {
        // Without an age, the size is the user's.
        const std::optional<EntrySource> wrapped = series.age > 0 ? wrappedWordMazes(series) : std::nullopt;
        return {wrapped ? *wrapped : EntrySource::ofSeries(series)};
    }
};
} // namespace

QList<SourcePanel *> sourcePanels(QSettings &settings)
{
    constexpr int anySeries =
        SourcePanel::CountRow | SourcePanel::DifficultyRow | SourcePanel::SeedRow | SourcePanel::AgeRow;
    return QList<SourcePanel *>{
               new SeriesPanel("random", SourcePanel::tr("Random mazes"),
                               anySeries | SourcePanel::RecipeRows | SourcePanel::MixRow),
               new SeriesPanel("puzzles", SourcePanel::tr("Puzzles"), anySeries | SourcePanel::PuzzleRows),
               new OwnMazesPanel(settings), new ClassListPanel(settings)} +
           LearningPanel::all(settings);
}
