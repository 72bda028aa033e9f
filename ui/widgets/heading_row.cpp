#include "widgets/heading_row.h"

#include "widgets/labels.h"

#include <QGridLayout>

QGridLayout *headingRow(const QString &heading, QWidget *back)
{
    auto *label = new LineLabel(28, true);
    label->setText(heading);
    label->setAlignment(Qt::AlignCenter);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    auto *row = new QGridLayout;
    row->addWidget(label, 0, 0, 1, 3);
    row->addWidget(back, 0, 0);
    row->setColumnStretch(1, 1);
    return row;
}
