#include "scenario.h"

#include <string.h>

int enemy_kind_by_symbol(char symbol)
{
    for (int kind = 0; symbol != '\0' && kind < enemy_kind_count(); kind++)
        if (enemy_kinds[kind]->symbol == symbol)
            return kind;
    return -1;
}

static void place(Level *level, Tile tile, char symbol)
{
    if (symbol == HERO_SYMBOL)
        level->start = tile;
    if (enemy_kind_by_symbol(symbol) >= 0)
        level_add_spawn(level, enemy_kind_by_symbol(symbol), tile);
    for (ItemKind item = 0; item < ITEM_KIND_COUNT; item++)
        if (item_symbol(item) == symbol)
            level_add_item(level, item, tile);
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        if (terrain_symbol(terrain) == symbol)
            grid_set(&level->grid, tile, terrain);
}

Level *level_drawn(const char *rows)
{
    int width = (int)strcspn(rows, "/");
    int height = ((int)strlen(rows) + 1) / (width + 1);
    assert_int_equal(strlen(rows) + 1, height * (width + 1));
    Level *level = level_new(width, height);
    for (Tile tile = {0, 0}; tile.y < height; tile.y++)
        for (tile.x = 0; tile.x < width; tile.x++)
            place(level, tile, rows[tile.y * (width + 1) + tile.x]);
    return level;
}

static Tile random_tile(Dice *dice, const Grid *grid)
{
    int x = dice_roll(dice, grid->width);
    return (Tile){x, dice_roll(dice, grid->height)};
}

// Keeps the patrol only if the level can still be played.
static void try_patrol(Dice *dice, Level *level)
{
    Tile waypoints[3];
    for (int i = 0; i < 3; i++)
        waypoints[i] = random_tile(dice, &level->grid);
    int kind = enemy_kind_by_name(dice_roll(dice, 3) ? "guard" : "walker");
    Patrol *patrol = level_add_patrol(level, kind, waypoints, 1 + dice_roll(dice, 3));
    patrol->repeat = (Repeat)dice_roll(dice, 3);
    patrol->facing = (Direction)dice_roll(dice, 4);
    patrol->every = dice_roll(dice, 3) ? 0 : 40 + dice_roll(dice, 200);
    LevelProblem problem;
    if (!level_finish(level, &problem))
        level_remove_patrol(level, level->patrol_count - 1);
}

Level *level_random(Dice *dice)
{
    bool is_plain = dice_roll(dice, 2);
    const char *terrain =
        is_plain ? "..................####~~=%%+L" : "........................####~~=%%+L|-_!I";
    const char *things = is_plain ? "**KKCTZZVB" : "**KKCT$ZVBGDD";
    int width = 8 + dice_roll(dice, 20);
    Level *level = level_new(width, 6 + dice_roll(dice, 12));
    level->diagonal = dice_roll(dice, 3) == 0;
    level->toys = dice_roll(dice, 3);
    level->hero = dice_roll(dice, 4) ? ALGORITHM_ASTAR : ALGORITHM_GREEDY;
    for (Tile tile = {0, 0}; tile.y < level->grid.height; tile.y++) {
        for (tile.x = 0; tile.x < width; tile.x++) {
            const char *choices = dice_roll(dice, 25) ? terrain : things;
            place(level, tile, choices[dice_roll(dice, (int)strlen(choices))]);
            if (level_can_link(level, tile))
                level_set_link(level, tile, dice_roll(dice, 3));
        }
    }
    for (int i = 0; i < 8; i++)
        try_patrol(dice, level);
    LevelProblem problem;
    assert_true(level_finish(level, &problem));
    return level;
}

Command command_random(Dice *dice, const Level *level)
{
    static const CommandKind kinds[] = {COMMAND_CLICK, COMMAND_CLICK,  COMMAND_CLICK, COMMAND_QUEUE,
                                        COMMAND_QUEUE, COMMAND_PEBBLE, COMMAND_TOY,   COMMAND_HERO};
    Command command = {.kind = kinds[dice_roll(dice, 8)]};
    command.tile.x = dice_roll(dice, level->grid.width + 2) - 1;
    command.tile.y = dice_roll(dice, level->grid.height + 2) - 1;
    command.algorithm = dice_roll(dice, 3) ? ALGORITHM_ASTAR : ALGORITHM_GREEDY;
    return command;
}

Play play_start(Level *level)
{
    LevelProblem problem;
    if (!level_finish(level, &problem))
        fail_msg("%s", problem.text);
    return (Play){level, game_new(level, REWIND_BUDGET_CAMPAIGN)};
}

void play_end(Play *play)
{
    game_free(play->game);
    level_free(play->level);
}

const World *play_world(const Play *play)
{
    return game_sim(play->game)->world;
}

const Enemy *play_enemy(const Play *play, int index)
{
    assert_true(index < play_world(play)->enemy_count);
    return &play_world(play)->enemies[index];
}

bool play_order(Play *play, CommandKind kind, int x, int y)
{
    return game_order(play->game, (Command){.kind = kind, .tile = {x, y}}, NULL);
}

void play_ticks(Play *play, int ticks)
{
    for (int i = 0; i < ticks; i++)
        game_step(play->game, NULL);
}

int play_until_mode(Play *play, int index, const char *mode, int limit)
{
    while (limit-- > 0 && strcmp(enemy_mode(play_enemy(play, index))->name, mode) != 0)
        game_step(play->game, NULL);
    assert_mode(play_enemy(play, index), mode);
    return play_world(play)->tick;
}
