#include "repath_trial.h"

#include "edit_actions.h"

void repath_trial_set(Lab *lab, int calm, int alert)
{
    Session *session = lab->session;
    lab_document(lab); // which must start from the level as it was
    Level *level = level_copy(lab_sim(lab)->level);
    level->repath_calm = calm;
    level->repath_alert = alert;
    CommandLog orders = {0};
    orders_append_to(&orders, lab->in_lesson ? lab->lesson_orders : game_plan(session->game));
    session_edit(session, level);
    if (lab->in_lesson) {
        session_test_from_start(session);
        session->source.is_being_made = false;
        session->scripted = true;
    }
    game_set_plan(session->game, orders_of(&orders));
    command_log_free(&orders);
}

static bool draw_period(Form *form, const char *name, int *ticks)
{
    static const int stops[] = {1,  3,   6,   12, REPATH_TICKS_ALERT, 30, 45, 60, REPATH_TICKS,
                                90, 120, 180, 300};
    int hundredths = (*ticks * 100 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
    Words label = format_words("%s %d.%02d s", name, hundredths / 100, hundredths % 100);
    return form_scale(form, label.text, stops, (int)G_N_ELEMENTS(stops), ticks);
}

static Words rate_words(int planners, int period)
{
    int tenths = (10 * TICKS_PER_SECOND * planners + period / 2) / period;
    return tenths >= 1000 ? count_words(tenths / 10)
                          : format_words("%d.%d", tenths / 10, tenths % 10);
}

bool repath_trial_draw(Form *form, Lab *lab)
{
    int calm = lab_sim(lab)->level->repath_calm, alert = lab_sim(lab)->level->repath_alert;
    form_heading(form, "Try another timer");
    bool changed = draw_period(form, "Calm", &calm);
    changed |= draw_period(form, "Alert", &alert);
    if (changed)
        repath_trial_set(lab, calm, alert);
    int planners = inspect_planner_count(lab_sim(lab));
    form_fact(form, "Chasers planning", "%s", count_words(planners).text);
    form_fact(form, "Searches a second", "%s; alert, %s", rate_words(planners, calm).text,
              rate_words(planners, alert).text);
    return changed;
}
