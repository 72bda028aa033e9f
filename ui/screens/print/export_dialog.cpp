#include "screens/print/export_dialog.h"

#include "frontend/lengths.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>

#include <optional>

// Shows a colour, and asks for another when it is pressed.
class ColourButton : public QPushButton
{
public:
    ColourButton(const char *id, const QString &text, QColor usual, bool mayBeClear = false)
        : QPushButton(text)
    {
        setObjectName(id);
        setAutoDefault(false);
        showColour(usual);
        connect(this, &QPushButton::clicked, this, [this, mayBeClear] {
            QColorDialog::ColorDialogOptions choices;
            choices.setFlag(QColorDialog::ShowAlphaChannel, mayBeClear);
            if (const QColor picked = QColorDialog::getColor(m_colour, this, {}, choices); picked.isValid()) {
                showColour(picked);
                m_picked = true;
            }
        });
    }

    // Invalid until the user picks one, since the usual colours differ with the format.
    QColor picked() const { return m_picked && !isHidden() ? m_colour : QColor(); }

private:
    void showColour(QColor colour)
    {
        m_colour = colour;
        QPixmap swatch(iconSize());
        swatch.fill(colour);
        QPainter painter(&swatch);
        painter.setPen(Qt::gray);
        painter.drawRect(swatch.rect().adjusted(0, 0, -1, -1));
        painter.end();
        setIcon(swatch);
    }

    QColor m_colour;
    bool m_picked = false;
};

namespace
{
enum class ExportStyle { Plain, Shaded, Themed, Outline };

QLineEdit *lengthField(const char *id)
{
    auto *field = new QLineEdit;
    field->setObjectName(id);
    field->setPlaceholderText(ExportDialog::tr("Automatic"));
    return field;
}

// In points; 0 if the field is empty or hidden, and nothing if it holds no length.
std::optional<double> lengthIn(const QLineEdit *field)
{
    const QByteArray text = field->text().trimmed().toUtf8();
    double points = 0;
    if (field->isHidden() || text.isEmpty() || mz_read_length(text.constData(), MZ_MILLIMETRE, &points))
        return points;
    return std::nullopt;
}
} // namespace

ExportDialog::ExportDialog(QWidget *parent, const maze_map &maze)
    : FormDialog(parent, tr("Export")), m_maze(maze), m_format(new QComboBox), m_style(new QComboBox),
      m_title(new QLineEdit(QString::fromUtf8(maze_title(&maze)).simplified())),
      m_width(lengthField("width")), m_lineWidth(lengthField("lineWidth")), m_colours(new QWidget),
      m_wallColour(new ColourButton("wallColour", tr("Walls"), Qt::black)),
      m_routeColour(new ColourButton("routeColour", tr("Route"), QColor(MZ_USUAL_ROUTE_COLOUR))),
      m_shadeColour(new ColourButton("shadeColour", tr("Shading"), QColor(MZ_USUAL_SHADE_COLOUR))),
      m_background(new ColourButton("background", tr("Background"), Qt::white, true))
{
    m_format->setObjectName("format");
    m_format->addItems({tr("PNG picture"), tr("SVG drawing"), tr("PDF page")});
    m_style->setObjectName("style");
    m_style->addItems({tr("Plain lines"), tr("Shaded by distance from the start"), tr("As in the game"),
                       tr("Outlines, for a laser cutter")});
    m_title->setObjectName("title");
    m_title->setPlaceholderText(tr("None"));
    auto *swatches = new QHBoxLayout(m_colours);
    swatches->setContentsMargins({});
    for (ColourButton *button : {m_wallColour, m_routeColour, m_shadeColour, m_background})
        swatches->addWidget(button);

    form()->addRow(tr("&Format:"), m_format);
    form()->addRow(tr("St&yle:"), m_style);
    form()->addRow(tr("&Title:"), m_title);
    m_solution = checkRow(form(), "solution", tr("Draw the &solution"), false);
    m_solution->setEnabled(mz_require_ends(&maze, nullptr) == MAZE_OK);
    form()->addRow(tr("&Width (mm):"), m_width);
    form()->addRow(tr("&Line width (mm):"), m_lineWidth);
    form()->addRow(tr("Colours:"), m_colours);
    const QWidgetList order{m_format,    m_style,      m_title,       m_solution,    m_width,
                            m_lineWidth, m_wallColour, m_routeColour, m_shadeColour, m_background};
    for (qsizetype i = 1; i < order.size(); i++)
        setTabOrder(order[i - 1], order[i]);

    showRowsThatApply();
    connect(m_solution, &QCheckBox::toggled, this, &ExportDialog::showRowsThatApply);
    connect(m_style, &QComboBox::currentIndexChanged, this, [this](int style) {
        if (ExportStyle(style) == ExportStyle::Outline && suffix() == u"png")
            m_format->setCurrentIndex(int(Export::formats().indexOf("svg")));
        showRowsThatApply();
    });
}

void ExportDialog::showRowsThatApply()
{
    const auto style = ExportStyle(m_style->currentIndex());
    const bool cut = style == ExportStyle::Outline, themed = style == ExportStyle::Themed;
    form()->setRowVisible(m_title, !cut);
    form()->setRowVisible(m_solution, !cut);
    form()->setRowVisible(m_lineWidth, !themed && !factsOf(m_maze).blocks);
    form()->setRowVisible(m_colours, !themed);
    m_wallColour->setVisible(!themed);
    m_routeColour->setVisible(!themed && !cut && m_solution->isChecked());
    m_shadeColour->setVisible(style == ExportStyle::Shaded);
    m_background->setVisible(!themed && !cut);
    if (isVisible())
        fitRows();
}

bool ExportDialog::askForChoices()
{
    return ask([this] {
        if (!lengthIn(m_width) || !lengthIn(m_lineWidth))
            return tr("A width must be a number of millimetres above 0, or a length such as 5in.");
        return Export(m_maze, options()).refusal(suffix());
    });
}

QString ExportDialog::suffix() const
{
    return Export::formats().at(m_format->currentIndex());
}

ExportOptions ExportDialog::options() const
{
    const auto style = ExportStyle(m_style->currentIndex());
    ExportOptions options;
    options.shaded = style == ExportStyle::Shaded;
    options.themed = style == ExportStyle::Themed;
    options.outline = style == ExportStyle::Outline;
    options.title = m_title->isHidden() ? QString() : m_title->text();
    options.solution = !m_solution->isHidden() && m_solution->isChecked();
    options.width = lengthIn(m_width).value_or(0);
    options.lineWidth = lengthIn(m_lineWidth).value_or(0);
    options.wallColour = m_wallColour->picked();
    options.routeColour = m_routeColour->picked();
    options.shadeColour = m_shadeColour->picked();
    options.background = m_background->picked();
    return options;
}
