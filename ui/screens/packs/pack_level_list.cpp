#include "screens/packs/pack_level_list.h"

#include "render/icons.h"
#include "render/scene_painter.h"
#include "screens/packs/pack_document.h"
#include "widgets/labels.h"

#include <QTextDocument>

PackLevelList::PackLevelList(PackDocument &document, QWidget *parent)
    : QAbstractListModel(parent), m_document(document), m_window(parent)
{
    connect(&document, &PackDocument::levelsChanged, this, [this] {
        m_previews.clear();
        if (!m_moving) {
            beginResetModel();
            endResetModel();
        }
    });
}

int PackLevelList::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_document.count();
}

QString PackLevelList::textOf(int row, const Preview &preview) const
{
    const QString detail = preview.state != Preview::State::Ready ? oneLine(preview.problem)
                           : preview.author.isEmpty()             ? QString()
                                                                  : tr("by %1").arg(preview.author);
    const QString name = QString::number(row + 1) + ". " + preview.title;
    return detail.isEmpty() ? name : name + QChar::LineSeparator + detail;
}

QIcon PackLevelList::iconOf(const Preview &preview) const
{
    if (!preview.maze)
        return iconFor(Icon::NoEntry);
    const int side = scaled(m_window, thumbnailSide);
    const QPixmap picture =
        ScenePainter::thumbnail(*preview.maze, {side, side}, m_window->devicePixelRatio());
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected); // or it would be tinted
    return icon;
}

QVariant PackLevelList::data(const QModelIndex &index, int role) const
{
    if (role == Qt::SizeHintRole)
        return QSize(0, scaled(m_window, thumbnailSide + 8));
    if ((role != Qt::DisplayRole && role != Qt::DecorationRole && role != Qt::ToolTipRole) ||
        !index.isValid() || index.row() >= m_document.count())
        return {};
    Preview &preview = m_previews[index.row()];
    if (preview.state == Preview::State::Waiting)
        preview = Preview::ofMaze(m_document.level(index.row()));
    if (role == Qt::ToolTipRole)
        return preview.problem.isEmpty()
                   ? QVariant()
                   : Qt::convertFromPlainText(oneLine(preview.problem), Qt::WhiteSpaceNormal);
    return role == Qt::DisplayRole ? QVariant(textOf(index.row(), preview)) : iconOf(preview);
}

// A level is dropped between two others, never on one.
Qt::ItemFlags PackLevelList::flags(const QModelIndex &index) const
{
    return QAbstractListModel::flags(index) |
           (index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
}

bool PackLevelList::moveRows(const QModelIndex & /*fromParent*/, int from, int count,
                             const QModelIndex & /*toParent*/, int before)
{
    const int levels = m_document.count();
    if (count != 1 || from < 0 || from >= levels || before < 0 || before > levels ||
        !beginMoveRows({}, from, from, {}, before))
        return false;
    m_moving = true;
    m_document.move(from, before > from ? before - 1 : before);
    m_moving = false;
    endMoveRows();
    return true;
}
