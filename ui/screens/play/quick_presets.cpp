#include "screens/play/quick_presets.h"

#include "frontend/presets.h"
#include "frontend/records.h"
#include "render/named_sprites.h"
#include "render/scene_painter.h"
#include "render/sprites.h"
#include "text/journey_words.h"
#include "text/names.h"
#include "widgets/direction_keys.h"
#include "widgets/labels.h"
#include "widgets/picture_button.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPushButton>

namespace
{
constexpr int PresetColumns = 4;

// A puzzle is slow to make, and its one idea reads better than its board.
void paintPuzzle(QPainter &painter, const QRectF &area, const QByteArray &kind)
{
    const QHash<QByteArray, mz_item_kind> ideas{
        {"cat", MZ_CAT}, {"ice", MZ_ICE}, {"crates", MZ_CRATE}, {"switches", MZ_SWITCH}};
    const qreal side = std::min(area.height(), area.width() / 1.4);
    const QPointF idea = area.center() + QPointF(0.28 * side, 0);
    paintMechanic(painter, ideas.value(kind), {idea.x(), idea.y()}, 0.8 * side);
    Sprites::mouse(painter, area.center() - QPointF(0.42 * side, 0), 0.56 * side, {});
}

PictureButton::Picture pictureOf(const mz_preset &preset)
{
    if (const char *kind = preset.recipe.puzzle)
        return [kind](QPainter &painter, const QRectF &area) { paintPuzzle(painter, area, kind); };
    Maze made;
    maze_generate(&preset.sample, nullptr, into(made), nullptr);
    return [maze = std::shared_ptr<const maze_map>(std::move(made))](QPainter &painter, const QRectF &area) {
        if (maze)
            painter.drawPixmap(
                area.topLeft().toPoint(),
                ScenePainter::thumbnail(*maze, area.size().toSize(), painter.device()->devicePixelRatio()));
    };
}

QByteArray recordKeyOf(const QuickOptions &options)
{
    const maze_recipe recipe = options.recipe.forCore();
    char key[MZ_RECORD_KEY_SIZE];
    mz_quick_key(&recipe, qUtf8Printable(options.recipe.word), qUtf8Printable(options.recipe.picture), key);
    return key;
}
} // namespace

QuickPresets::QuickPresets(QWidget *parent) : QDialog(parent), m_options(QuickOptions::load())
{
    setWindowTitle(QuickOptions::tr("Quick Maze options"));
    auto *grid = new QGridLayout;
    grid->setSpacing(2);
    auto *column = new QVBoxLayout(this);
    column->addLayout(grid, 1);
    const QByteArray inUse = recordKeyOf(m_options);
    mz_preset preset;
    for (int i = 0; mz_preset_at(size_t(i), &preset); i++) {
        const QuickOptions options = m_options.withPreset(preset);
        auto *button = new PictureButton(JourneyWords::preset(preset.name), pictureOf(preset));
        button->setObjectName(preset.name);
        setGameFont(button, scaled(parent, 14));
        button->setToolTip(preset.recipe.puzzle ? Names::aboutPuzzle(preset.recipe.puzzle)
                                                : Names::size(options.recipe.inRings(), preset.recipe.width,
                                                              preset.recipe.height));
        connect(button, &GameButton::clicked, this, [this, options] {
            m_options = options;
            m_options.recipe = options.recipe.reseeded();
            accept();
        });
        grid->addWidget(button, i / PresetColumns, i % PresetColumns);
        m_presets.append(button);
        if (i == 0 || recordKeyOf(options) == inUse)
            button->setFocus();
    }
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto addStep = [&](const char *id, const QString &text, int result) {
        QPushButton *button = buttons->addButton(text, QDialogButtonBox::ResetRole);
        button->setObjectName(id);
        connect(button, &QPushButton::clicked, this, [this, result] { done(result); });
    };
    addStep("moreOptions", tr("&More options…"), FormWanted);
    addStep("openId", tr("Open maze &ID…"), IdWanted);
    column->addWidget(buttons);
    resize(QSize(600, 440) * uiScale(parent));
}

void QuickPresets::keyPressEvent(QKeyEvent *event)
{
    static constexpr int steps[] = {-PresetColumns, 1, PresetColumns, -1};
    const auto stroke = directionKeystroke(*event);
    const qsizetype from = m_presets.indexOf(focusWidget());
    if (!stroke || stroke->direction > MZ_LEFT || from < 0)
        return QDialog::keyPressEvent(event);
    const qsizetype to = from + steps[stroke->direction];
    if (to >= 0)
        m_presets.value(to, findChild<QWidget *>("moreOptions"))->setFocus(Qt::TabFocusReason);
}
