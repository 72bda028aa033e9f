#include "screens/settings/key_form.h"

#include "widgets/physical_keys.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

KeyForm::KeyForm(const KeyMap &keys, QWidget *parent) : QWidget(parent), m_keys(keys), m_message(new QLabel)
{
    constexpr int firstCommand = static_cast<int>(Control::StepBack), rows = ControlCount - firstCommand;
    auto *grid = new QGridLayout(this);
    grid->setVerticalSpacing(4);
    for (int i = 0; i < ControlCount; i++) {
        auto *button = new QPushButton;
        button->setObjectName(QStringLiteral("key%1").arg(i));
        button->setCheckable(true);
        button->setAutoDefault(false);
        button->setMinimumWidth(110);
        button->installEventFilter(this);
        connect(button, &QPushButton::toggled, this, [this] { refresh(); });
        const int row = i < firstCommand ? i : i - firstCommand, column = i < firstCommand ? 0 : 2;
        grid->addWidget(new QLabel(KeyMap::nameOf(static_cast<Control>(i))), row, column, Qt::AlignRight);
        grid->addWidget(button, row, column + 1);
        m_buttons.append(button);
    }
    auto *restore = new QPushButton(tr("&Usual keys"));
    restore->setAutoDefault(false);
    connect(restore, &QPushButton::clicked, this, [this] {
        m_keys = {};
        refresh();
    });
    m_message->setObjectName("keyMessage");
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    m_message->setMinimumHeight(2 * fontMetrics().height());
    grid->addWidget(m_message, rows, 0, 1, 3);
    grid->addWidget(restore, rows, 3);
    refresh();
}

void KeyForm::refresh(const QString &message)
{
    bool listening = false;
    for (int i = 0; i < ControlCount; i++) {
        const auto control = static_cast<Control>(i);
        const Key key = m_keys.keyFor(control);
        QPushButton *button = m_buttons.at(i);
        QString name = button->isChecked() ? tr("Press a key…") : key.typed ? key.name() : tr("None");
        listening = listening || button->isChecked();
        button->setAccessibleName(tr("%1: %2").arg(KeyMap::nameOf(control), name));
        button->setText(name.replace("&", "&&"));
    }
    m_message->setText(!message.isEmpty() ? message
                       : listening        ? tr("Esc keeps the old key, and Delete clears it.")
                                          : tr("The arrow keys always steer too."));
}

void KeyForm::take(Control control, const QKeyEvent &event)
{
    QString refusal;
    if (event.key() == Qt::Key_Delete)
        m_keys.unbind(control);
    else if (event.key() != Qt::Key_Escape)
        refusal = m_keys.bind(control, {PhysicalKeys::keyOf(event), event.key()});
    m_buttons.at(static_cast<int>(control))->setChecked(!refusal.isEmpty());
    refresh(refusal);
}

bool KeyForm::eventFilter(QObject *watched, QEvent *event)
{
    auto *button = qobject_cast<QPushButton *>(watched);
    if (!button || !button->isChecked())
        return false;
    if (event->type() == QEvent::FocusOut)
        button->setChecked(false);
    // Not as a label's mnemonic, nor to close the dialog.
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    if (event->type() == QEvent::KeyPress)
        take(static_cast<Control>(m_buttons.indexOf(button)), *static_cast<QKeyEvent *>(event));
    event->accept();
    return true;
}
