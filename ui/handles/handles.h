// Owning handles for what the core allocates, and its geometry in Qt's types.
#pragma once

#include "frontend/maze_facts.h"
#include "frontend/routes.h"

#include <maze/format.h>
#include <maze/generate.h>
#include <maze/solve.h>

#include <cstring>
#include <memory>

#include <QByteArray>
#include <QPointF>
#include <QRectF>

template <auto release>
struct Release {
    template <typename T>
    void operator()(T *object) const
    {
        release(object);
    }
};

template <typename T, auto release>
using Handle = std::unique_ptr<T, Release<release>>;

using Maze = Handle<maze_map, maze_free>;
using Route = Handle<maze_route, maze_route_free>;

// Lets a core function fill a handle: maze_generate(&recipe, nullptr, into(maze), &error).
// The handle changes when the statement ends, and only if the function gave something.
template <typename Owner>
class Into
{
public:
    explicit Into(Owner &owner) : m_owner(owner) {}
    Q_DISABLE_COPY_MOVE(Into)
    ~Into()
    {
        if (m_object)
            m_owner.reset(m_object);
    }
    operator typename Owner::pointer *() { return &m_object; }

private:
    Owner &m_owner;
    typename Owner::pointer m_object = nullptr;
};

template <typename Owner>
Into<Owner> into(Owner &owner)
{
    return Into<Owner>(owner);
}

inline QPointF toQt(mz_point point)
{
    return {point.x, point.y};
}

inline QRectF toQt(mz_box box)
{
    return {QPointF(box.left, box.top), QPointF(box.right, box.bottom)};
}

inline mz_point toCore(QPointF point)
{
    return {point.x(), point.y()};
}

inline mz_box toCore(const QRectF &box)
{
    return {box.left(), box.top(), box.right(), box.bottom()};
}

inline mz_maze_facts factsOf(const maze_map &maze)
{
    return mz_facts_of(&maze);
}

// A sink that appends to a QByteArray.
inline maze_sink sinkFor(QByteArray &bytes)
{
    return {[](void *context, const void *more, size_t size) {
                static_cast<QByteArray *>(context)->append(static_cast<const char *>(more), qsizetype(size));
                return true;
            },
            &bytes};
}
