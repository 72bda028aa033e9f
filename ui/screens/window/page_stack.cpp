#include "screens/window/page_stack.h"

#include "widgets/page.h"

Page *PageStack::current() const
{
    return m_trail.isEmpty() ? nullptr : m_trail.constLast();
}

bool PageStack::go(const QList<Page *> &trail)
{
    for (auto page = m_trail.crbegin(); page != m_trail.crend(); ++page)
        if (!trail.contains(*page) && !(*page)->mayLeave())
            return false;
    m_trail = trail;
    for (Page *page : trail)
        if (indexOf(page) < 0) {
            addWidget(page);
            connect(page, &Page::backRequested, this, &PageStack::back);
        }
    setCurrentWidget(current());
    emit pageChanged();
    current()->setFocus();
    return true;
}

bool PageStack::open(Page *page)
{
    const qsizetype place = m_trail.indexOf(page);
    return go(place < 0 ? m_trail + QList{page} : m_trail.first(place + 1));
}

void PageStack::back()
{
    if (m_trail.size() > 1)
        go(m_trail.first(m_trail.size() - 1));
}

bool PageStack::mayLeaveAll()
{
    return std::all_of(m_trail.crbegin(), m_trail.crend(), [](Page *page) { return page->mayLeave(); });
}
