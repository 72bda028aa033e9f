#include "storage/class_list.h"

#include "text/class_list_words.h"

ClassList ClassList::read(const QByteArray &bytes, const QString &column)
{
    ClassList result;
    mz_class_list list;
    maze_error error{};
    result.status =
        mz_read_class_list(bytes.constData(), size_t(bytes.size()),
                           column.isEmpty() ? nullptr : column.toUtf8().constData(), &list, &error);
    for (size_t i = 0; i < list.count; i++)
        result.names << QString::fromUtf8(list.pupils[i].name);
    if (result.status == MAZE_OK)
        result.summary = ClassListWords::summary(list);
    else
        result.problem = ClassListWords::problem(error);
    mz_class_list_free(&list);
    return result;
}
