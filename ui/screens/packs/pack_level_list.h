#pragma once

#include "screens/levels/preview.h"

#include <QAbstractListModel>

class PackDocument;

// The levels of a pack that is being edited, for a list view. A level is read when it is first shown.
class PackLevelList : public QAbstractListModel
{
    Q_OBJECT

public:
    static constexpr int thumbnailSide = 56;

    PackLevelList(PackDocument &document, QWidget *parent);

    int rowCount(const QModelIndex &parent) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    // A view calls this when a level has been dragged.
    bool moveRows(const QModelIndex &fromParent, int from, int count, const QModelIndex &toParent,
                  int before) override;

private:
    QString textOf(int row, const Preview &preview) const;
    QIcon iconOf(const Preview &preview) const;

    PackDocument &m_document;
    QWidget *m_window;
    mutable QHash<int, Preview> m_previews;
    bool m_moving = false;
};
