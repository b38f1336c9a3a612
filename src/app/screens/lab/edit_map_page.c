// The Map page of the Edit view: the level's words, size, look, par and rules.
#include <math.h>

#include "common/edit_actions.h"
#include "edit_forms.h"
#include "tiptoe/view/terrain.h"

enum { LONGEST_PAR_SECONDS = 24 * 60 * 60 };

static const struct {
    const char *placeholder;
    size_t offset; // in a Level, of the text
    void (*set)(Level *level, const char *text);
} PROSE[FIELD_PROSE_COUNT] = {
    [FIELD_NAME] = {"Name", offsetof(Level, name), level_set_name},
    [FIELD_AUTHOR] = {"Author", offsetof(Level, author), level_set_author},
    [FIELD_HINT] = {"A line of help", offsetof(Level, hint), level_set_hint},
    [FIELD_IDEA] = {"The idea, for whoever asks", offsetof(Level, idea), level_set_idea},
};

static void resize(Editor *editor, int width, int height)
{
    editor_end_stroke(editor);
    editor_resize(editor, width, height);
    editor_end_stroke(editor);
}

// Any two numbers will do, such as "24 x 14".
static void resize_as_typed(Editor *editor, const char *typed)
{
    char *rest;
    gint64 width = g_ascii_strtoll(typed, &rest, 10);
    while (*rest && !g_ascii_isdigit(*rest))
        rest++;
    gint64 height = g_ascii_strtoll(rest, NULL, 10);
    resize(editor, (int)CLAMP(width, 0, INT_MAX), (int)CLAMP(height, 0, INT_MAX));
}

// Such as "42.5", "42,5 s" or "1:05". Nothing at all means no par, and -1 that it is not a time.
static int ticks_as_typed(char *typed)
{
    char *rest;
    double seconds = g_ascii_strtod(g_strdelimit(typed, ",", '.'), &rest);
    if (*rest == ':')
        seconds = 60 * seconds + g_ascii_strtod(rest + 1, &rest);
    bool is_time =
        strspn(rest, " s") == strlen(rest) && seconds >= 0 && seconds <= LONGEST_PAR_SECONDS;
    return is_time ? (int)lround(seconds * TICKS_PER_SECOND) : -1;
}

// With the variant that it is drawn in, even if the map leaves that to its name.
static Look look_of(const Level *level)
{
    TerrainSeed seed = terrain_seed(level);
    return (Look){seed.place, (int)(seed.hash % (uint32_t)place_variant_count(seed.place)) + 1};
}

void map_fields_commit(MapFields *fields, Lab *lab)
{
    Editor *editor = lab_editor(lab);
    for (MapField field = 0; field < FIELD_COUNT; field++) {
        if (!fields->typed[field])
            continue;
        fields->typed[field] = false;
        char *text = g_strstrip(fields->text[field]);
        if (field == FIELD_SIZE) {
            resize_as_typed(editor, text);
            continue;
        }
        Level *level = level_copy(editor_level(editor));
        if (field == FIELD_NAME && !g_str_equal(text, level->name)) // or it would change colour
            level_set_look(level, look_text(look_of(level)).text);
        if (field < FIELD_PROSE_COUNT)
            PROSE[field].set(level, text);
        else if (ticks_as_typed(text) >= 0)
            level->par = ticks_as_typed(text);
        else
            toasts_add(lab->display->toasts, TOAST_NOTE, "Give the par in seconds, such as 42.5");
        commit_as_stroke(editor, level);
    }
}

static void fill_fields(MapFields *fields, const Level *level)
{
    for (MapField field = 0; field < FIELD_PROSE_COUNT; field++) {
        // As much as fits, in whole characters.
        char *text = fields->text[field];
        const char *end;
        g_strlcpy(text, G_STRUCT_MEMBER(const char *, level, PROSE[field].offset), FIELD_BYTES);
        g_utf8_validate(text, -1, &end);
        text[end - text] = '\0';
    }
    g_snprintf(fields->text[FIELD_SIZE], FIELD_BYTES, "%d × %d", level->grid.width,
               level->grid.height);
    double par = round(level->par * 100.0 / TICKS_PER_SECOND) / 100;
    g_ascii_formatd(fields->text[FIELD_PAR], FIELD_BYTES, "%.10g", par);
    if (level->par == 0)
        fields->text[FIELD_PAR][0] = '\0';
}

static void draw_field(Form *form, MapFields *fields, MapField field, const char *label,
                       const char *placeholder)
{
    Ui *ui = form->display->ui;
    SDL_Rect row = form_row(form, UI_SMALL_ROW);
    if (label)
        ui_label(ui, cut_left(&row, row.w * 2 / 5), UI_SMALL, UI_INK_DIM, TEXT_LEFT, label);
    fields->typed[field] |= ui_text_field(ui, row, fields->text[field], FIELD_BYTES, placeholder);
}

static void draw_size(Form *form, MapFields *fields, Editor *editor)
{
    form_heading(form, "Size");
    draw_field(form, fields, FIELD_SIZE, NULL, "Width × height");
    Grid grid = editor_level(editor)->grid;
    int wider = form_stepper(form, "Width", count_words(grid.width).text);
    int higher = form_stepper(form, "Height", count_words(grid.height).text);
    if (wider || higher)
        resize(editor, grid.width + wider, grid.height + higher);
}

static int step_round(int value, int change, int count)
{
    return ((value + change) % count + count) % count;
}

static void draw_look(Form *form, Editor *editor)
{
    Look look = look_of(editor_level(editor));
    int places = form_stepper(form, "Look", capitalised(place_name(look.place)).text);
    int variants = form_stepper(form, "Colours", count_words(look.variant).text);
    if (!places && !variants)
        return;
    look.place = (Place)step_round((int)look.place, places, PLACE_COUNT);
    look.variant = 1 + step_round(look.variant - 1, variants, place_variant_count(look.place));
    Level *level = level_copy(editor_level(editor));
    level_set_look(level, look_text(look).text);
    commit_as_stroke(editor, level);
}

static void draw_rules(Form *form, Editor *editor)
{
    Ui *ui = form->display->ui;
    Level shown = *editor_level(editor);
    bool greedy = shown.hero == ALGORITHM_GREEDY;
    bool changed = ui_toggle(ui, form_row(form, UI_SMALL_ROW), "Greedy hero", &greedy);
    changed |= ui_toggle(ui, form_row(form, UI_SMALL_ROW), "Diagonals", &shown.diagonal);
    int pebbles = form_stepper(form, "Pebbles", count_words(shown.pebbles).text);
    int toys = form_stepper(form, "Wind-up toys", count_words(shown.toys).text);
    if (!changed && !pebbles && !toys)
        return;
    Level *level = level_copy(editor_level(editor));
    level->hero = greedy ? ALGORITHM_GREEDY : ALGORITHM_ASTAR;
    level->diagonal = shown.diagonal;
    level->pebbles = CLAMP(shown.pebbles + pebbles, 0, LEVEL_MAX_PEBBLES);
    level->toys = CLAMP(shown.toys + toys, 0, LEVEL_MAX_PEBBLES);
    commit_as_stroke(editor, level);
}

void map_page_draw(Form *form, MapFields *fields, Lab *lab)
{
    Editor *editor = lab_editor(lab);
    if (!ui_is_typing(form->display->ui)) {
        map_fields_commit(fields, lab);
        fill_fields(fields, editor_level(editor));
    }
    form_heading(form, "Words");
    for (MapField field = 0; field < FIELD_PROSE_COUNT; field++)
        draw_field(form, fields, field, NULL, PROSE[field].placeholder);
    draw_look(form, editor);
    form_heading(form, "Rules");
    draw_field(form, fields, FIELD_PAR, "Par, seconds", "None");
    draw_rules(form, editor);
    draw_size(form, fields, editor);
}
