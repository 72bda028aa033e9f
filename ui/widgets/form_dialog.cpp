#include "widgets/form_dialog.h"

#include "frontend/maze_facts.h"
#include "widgets/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QScreen>
#include <QSpinBox>

namespace
{
// The core's limit is in bytes, so typing stops where the text would no longer fit.
class FitsInCore : public QValidator
{
public:
    using QValidator::QValidator;
    State validate(QString &text, int &) const override
    {
        return text.toUtf8().size() < MZ_TEXT_SIZE ? Acceptable : Invalid;
    }
};
} // namespace

FormDialog::FormDialog(QWidget *parent, const QString &title) : QDialog(parent), m_form(new QFormLayout)
{
    setWindowTitle(title);
    setMinimumWidth(320);
    (new QVBoxLayout(this))->addLayout(m_form);
}

bool FormDialog::ask(const std::function<QString()> &check)
{
    m_check = check;
    // Made last, so that they come last in the tab order.
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    layout()->addWidget(buttons);
    return exec() == QDialog::Accepted;
}

void FormDialog::fitRows()
{
    layout()->activate();
    resize(std::max(width(), sizeHint().width()), sizeHint().height());
    const QRect room = screen()->availableGeometry();
    if (const int overhang = frameGeometry().bottom() - room.bottom(); overhang > 0)
        move(x(), std::max(room.top(), y() - overhang));
}

void FormDialog::accept()
{
    if (const QString problem = m_check ? m_check() : QString(); problem.isEmpty())
        QDialog::accept();
    else
        showProblem(this, problem);
}

QSpinBox *numberBox(const char *id, int least, int most, int value)
{
    auto *box = new QSpinBox;
    box->setObjectName(id);
    box->setRange(least, most);
    box->setValue(value);
    return box;
}

QComboBox *namedBox(const char *id)
{
    auto *box = new QComboBox;
    box->setObjectName(id);
    return box;
}

void chooseItem(QComboBox *box, const QVariant &data)
{
    box->setCurrentIndex(std::max(0, box->findData(data)));
}

QCheckBox *checkRow(QFormLayout *form, const char *id, const QString &text, bool checked)
{
    auto *box = new QCheckBox(text);
    box->setObjectName(id);
    box->setChecked(checked);
    form->addRow(QString(), box);
    return box;
}

QLineEdit *textRow(QFormLayout *form, const char *id, const QString &label, const char *text)
{
    auto *edit = new QLineEdit(QString::fromUtf8(text));
    edit->setObjectName(id);
    edit->setValidator(new FitsInCore(edit));
    form->addRow(label, edit);
    return edit;
}
