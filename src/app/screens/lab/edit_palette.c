#include "edit_forms.h"
#include "tiptoe/sim/enemy_kind.h"
#include "tiptoe/view/terrain.h"

enum { COLUMNS = 6, CELL = 46, BRUSH_SIZES = 3 };

// Deals out cells, starting a new row when one is full.
typedef struct CellRows {
    Form *form;
    SDL_Rect row;
    int used;
} CellRows;

static CellRows rows_begin(Form *form, const char *heading)
{
    form_heading(form, heading);
    return (CellRows){.form = form};
}

static SDL_Rect next_cell(CellRows *rows)
{
    if (rows->used % COLUMNS == 0)
        rows->row = form_row(rows->form, CELL);
    return rect_column(rows->row, rows->used++ % COLUMNS, COLUMNS,
                       ui_px(rows->form->display->ui, 4));
}

static void draw_tool(CellRows *rows, ToolState *tools, Tool tool)
{
    Display *display = rows->form->display;
    Words name = capitalised(tool_subject(tool));
    Sprite sprite = tool.kind == TOOL_PAINT ? terrain_sprite(display->atlas, (Terrain)tool.which)
                                            : portrait_of(display, tool_subject(tool));
    bool held = tool_equal(tools->tool, tool); // and so is named below
    UiButton button = {.tip = held ? NULL : name.text, .selected = held};
    if (portrait_button(display, next_cell(rows), sprite, button))
        tools->tool = tool;
}

static void draw_plain_tool(Ui *ui, SDL_Rect box, ToolState *tools, ToolKind kind, UiButton button)
{
    button.selected = tools->tool.kind == kind;
    if (ui_button(ui, box, button))
        tools->tool = (Tool){kind, 0};
}

static void draw_brushes(Form *form, ToolState *tools)
{
    static const char *const sizes[BRUSH_SIZES] = {"1", "3", "5"};
    static const char *const styles[] = {"Edge", "Solid"};
    static const UiButton shapes[] = {
        [PAINT_BRUSH] = {.icon = "icon.pencil", .tip = "Brush"},
        [PAINT_RECTANGLE] = {.icon = "icon.rectangle", .tip = "Rectangle"},
        [PAINT_FILL] = {.icon = "icon.fill", .tip = "Fill"},
    };
    Ui *ui = form->display->ui;
    SDL_Rect row = form_row(form, UI_SMALL_ROW);
    for (PaintShape shape = 0; shape < G_N_ELEMENTS(shapes); shape++) {
        UiButton button = shapes[shape];
        button.selected = tools->shape == shape;
        if (ui_button(ui, cut_left(&row, ui_px(ui, 36)), button)) {
            tools->shape = shape;
            if (tools->tool.kind != TOOL_PAINT)
                tools->tool = (Tool){TOOL_PAINT, TERRAIN_WALL};
        }
        cut_left(&row, ui_px(ui, 2));
    }
    cut_left(&row, ui_px(ui, 4));
    if (tools->shape == PAINT_BRUSH) {
        ui_choice(ui, row, sizes, BRUSH_SIZES, &tools->radius);
        ui_tip(ui, row, "Brush width", NULL);
    } else if (tools->shape == PAINT_RECTANGLE) {
        ui_choice(ui, row, styles, G_N_ELEMENTS(styles), &tools->is_solid);
    }
}

static bool has_linkable(const Level *level)
{
    for (int i = 0; i < level->fixture_count; i++)
        if (level_can_link(level, level->fixtures[i].tile))
            return true;
    return false;
}

static void draw_links(Form *form, ToolState *tools)
{
    Display *display = form->display;
    Sprite emblems = atlas_find(display->atlas, "link");
    form_heading(form, "Link plates, levers and gates");
    SDL_Rect row = form_row(form, UI_SMALL_ROW);
    for (int link = 1; link <= LEVEL_MAX_LINK; link++) {
        Tool tool = {TOOL_LINK, link};
        SDL_Rect box = rect_column(row, link - 1, LEVEL_MAX_LINK, ui_px(display->ui, 4));
        if (ui_card(display->ui, box, tool_equal(tools->tool, tool)))
            tools->tool = tool;
        ui_sprite(display->ui, rect_inset(box, 0, box.h / 6), emblems, link - 1, (SpriteStyle){0});
    }
}

void palette_draw(Form *form, ToolState *tools, const Level *level)
{
    Ui *ui = form->display->ui;
    SDL_Rect row = form_row(form, UI_SMALL_ROW);
    draw_plain_tool(
        ui, rect_column(row, 0, 2, ui_px(ui, 4)), tools, TOOL_MOVE,
        (UiButton){.label = "Move", .icon = "icon.resize", .tip = "Also opens a patrol"});
    draw_plain_tool(ui, rect_column(row, 1, 2, ui_px(ui, 4)), tools, TOOL_REMOVE,
                    (UiButton){.label = "Remove",
                               .icon = "icon.eraser",
                               .tip = "With any tool",
                               .key = "Right click"});

    CellRows rows = rows_begin(form, "Tiles");
    for (int terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        draw_tool(&rows, tools, (Tool){TOOL_PAINT, terrain});
    draw_brushes(form, tools);

    rows = rows_begin(form, "Hero and items");
    draw_tool(&rows, tools, (Tool){TOOL_HERO, 0});
    for (int item = 0; item < ITEM_KIND_COUNT; item++)
        draw_tool(&rows, tools, (Tool){TOOL_ITEM, item});

    rows = rows_begin(form, "Enemies");
    for (int kind = 0; kind < enemy_kind_count(); kind++)
        draw_tool(&rows, tools, (Tool){TOOL_ENEMY, kind});

    if (has_linkable(level))
        draw_links(form, tools);
    if (tool_subject(tools->tool)) {
        form_heading(form, capitalised(tool_subject(tools->tool)).text);
        form_paragraph(form, UI_SMALL, UI_INK, tool_note(tools->tool));
    }
}
