#include "edit_forms.h"
#include "tiptoe/sim/enemy_kind.h"
#include "tiptoe/view/terrain.h"

enum { COLUMNS = 5, CELL = 44, BRUSH_SIZES = 3 };

// Deals out cells, starting a new row when one is full.
typedef struct Shelf {
    Form *form;
    SDL_Rect row;
    int used;
} Shelf;

static Shelf shelf_begin(Form *form, const char *heading)
{
    form_heading(form, heading);
    return (Shelf){.form = form};
}

static SDL_Rect next_cell(Shelf *shelf)
{
    if (shelf->used % COLUMNS == 0)
        shelf->row = form_row(shelf->form, CELL);
    return rect_column(shelf->row, shelf->used++ % COLUMNS, COLUMNS,
                       ui_px(shelf->form->display->ui, 4));
}

static void draw_tool(Shelf *shelf, ToolState *tools, Tool tool)
{
    Display *display = shelf->form->display;
    Words name = capitalised(tool_subject(tool));
    Sprite sprite = tool.kind == TOOL_PAINT ? terrain_sprite(display->atlas, (Terrain)tool.which)
                                            : portrait_of(display, tool_subject(tool));
    bool held = tool_equal(tools->tool, tool); // and so is named below
    UiButton button = {.tip = held ? NULL : name.text, .selected = held};
    if (portrait_button(display, next_cell(shelf), sprite, button))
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
    SDL_Rect row = form_row(form, UI_SMALL_ROW);
    ui_choice(form->display->ui, cut_right(&row, row.w * 3 / 5), sizes, BRUSH_SIZES,
              &tools->radius);
    ui_label(form->display->ui, row, UI_SMALL, UI_INK_DIM, TEXT_LEFT, "Brush width");
}

void palette_draw(Form *form, ToolState *tools)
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

    Shelf shelf = shelf_begin(form, "Tiles");
    for (int terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        draw_tool(&shelf, tools, (Tool){TOOL_PAINT, terrain});
    draw_brushes(form, tools);

    shelf = shelf_begin(form, "Hero and items");
    draw_tool(&shelf, tools, (Tool){TOOL_HERO, 0});
    for (int item = 0; item < ITEM_KIND_COUNT; item++)
        draw_tool(&shelf, tools, (Tool){TOOL_ITEM, item});

    shelf = shelf_begin(form, "Enemies");
    for (int kind = 0; kind < enemy_kind_count(); kind++)
        draw_tool(&shelf, tools, (Tool){TOOL_ENEMY, kind});

    if (tool_subject(tools->tool)) {
        form_heading(form, capitalised(tool_subject(tools->tool)).text);
        form_paragraph(form, UI_SMALL, UI_INK, tool_note(tools->tool));
    }
}
