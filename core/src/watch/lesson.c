/* The sentences, the lit line and the structure for a watch's step. */
#include "watch/watch.h"

#include "generate/explain.h"

#include <string.h>

static void list(const mz_watch *watch, mz_structure *structure)
{
    if (watch->solver)
        watch->solver->kind->list(watch->solver, structure);
    else if (watch->generator_kind->list && !watch->generator->mending)
        watch->generator_kind->list(watch->generator, structure);
}

static void explain_opening(const mz_watch *watch, mz_explanation *step)
{
    const mz_generator *generator = watch->generator;
    if (!generator)
        step->cell = watch->maze->start;
    else if (mz_stage(&generator->field, generator->at) != MZ_ABSENT)
        step->cell = mz_current_cell(generator);
    step->line = mz_description_of(watch)->code[0];
    MZ_SAY(step, mz_description_of(watch)->opening, step->cell);
    if (watch->solver && !watch->solver->explorer.rules.plain)
        mz_say(step, "entries-are-positions", NULL, 0);
}

static void explain_verdict(const mz_watch *watch, mz_explanation *step)
{
    const mz_description *description = mz_description_of(watch);
    const maze_route *route = watch->route;
    if (!route) {
        mz_say(step, "too-big", NULL, 0);
    } else if (route->verdict == MAZE_FOUND) {
        step->line = description->winning_line;
        MZ_SAY(step, "found", route->cells.items[route->cells.count - 1], (uint32_t)mz_route_length(route));
        if (description->closing)
            mz_say(step, description->closing, NULL, 0);
    } else if (route->verdict == MAZE_GAVE_UP) {
        step->line = "give-up-if-circled";
        mz_say(step, "gave-up", NULL, 0);
    } else {
        mz_say(step, "no-way", NULL, 0);
    }
}

static void explain_generator(const mz_generator *before, const mz_generator *after, mz_explanation *step)
{
    if (before->mending) {
        mz_find_opening(before, after, mz_current_cell(after), step);
        MZ_SAY(step, "parts-joined", step->cell, step->other);
    } else {
        after->kind->explain(before, after, step);
    }
    if (after->done && after->kind->description->closing && !before->mending)
        mz_say(step, after->kind->description->closing, NULL, 0);
    else if (after->done)
        mz_say(step, after->passages + 1 == after->field.rooms ? "all-joined" : "ends-joined", NULL, 0);
}

static mz_structure emptied(mz_structure structure)
{
    return (mz_structure){.entries = structure.entries, .capacity = structure.capacity};
}

maze_status mz_explain_step(mz_watch *watch)
{
    mz_explanation *step = &watch->step;
    *step = (mz_explanation){.before = emptied(step->before),
                             .after = emptied(step->after),
                             .cell = MZ_NO_CELL,
                             .other = MZ_NO_CELL,
                             .next_mark = MZ_FRONTIER};
    list(mz_has_earlier_step(watch) ? watch->earlier : watch, &step->before);
    list(watch, &step->after);
    if (!mz_compare_structures(step))
        return MAZE_NO_MEMORY;
    if (watch->solver && watch->done)
        explain_verdict(watch, step);
    else if (watch->steps == 0)
        explain_opening(watch, step);
    else if (watch->solver)
        watch->solver->kind->explain(watch->earlier->solver, watch->solver, step);
    else
        explain_generator(watch->earlier->generator, watch->generator, step);
    return MAZE_OK;
}

mz_lesson mz_lesson_of(const mz_watch *watch)
{
    const mz_description *description = mz_description_of(watch);
    const mz_explanation *step = &watch->step;
    mz_lesson lesson = {.sentence_count = step->sentence_count,
                        .structure = description->heading,
                        .entries = step->after.count};
    lesson.is_stack = description->structure == MZ_STACK;
    lesson.is_absent = description->structure == MZ_NO_STRUCTURE;
    lesson.shows_roots = description->structure == MZ_PARENT_ARRAY && watch->numbered;
    memcpy(lesson.sentences, step->sentences, sizeof lesson.sentences);
    for (int i = 0; i < MZ_MOST_CODE_LINES && description->code[i]; i++) {
        int indent = (int)strspn(description->code[i], " ");
        const char *name = description->code[i] + indent;
        lesson.code[lesson.line_count++] =
            (mz_code_line){name, indent, step->line && strcmp(name, step->line) == 0};
    }
    return lesson;
}
