#include "explore.h"

#include <stdio.h>

#include "leeway.h"
#include "support/dice.h"

enum { EARLY, LATE, PLAYERS };
enum { MAX_STOPS = 4, LONGEST_GAME = 180 * TICKS_PER_SECOND, MAX_TIERS = 2 * MAX_GOALS };

typedef struct Order {
    Command commands[MAX_STOPS];
    int count;
} Order;

typedef struct Node {
    const struct Node *parent;
    Order order;            // that led here from the parent
    World *worlds[PLAYERS]; // at one tick, both heroes standing; NULL once a better node is known
    int tries;
} Node;

typedef struct Explorer {
    Sim players[PLAYERS];
    bool unseen;
    Dice dice;
    GPtrArray *nodes;
    GPtrArray *tiers[MAX_TIERS]; // of nodes, by how much has been picked up and unlocked
    GHashTable *situations;      // the best node of each
    GArray *best;
    int best_tick;
} Explorer;

static int progress_of(const World *world)
{
    int progress = 0;
    for (int i = 0; i < world->item_count; i++)
        progress += world_item_is_taken(world, i);
    for (int i = 0; i < world->fixture_count; i++)
        progress += world_fixture_is_changed(world, i);
    return MIN(progress, MAX_TIERS - 1);
}

static guint district_of(Tile tile, int side)
{
    return (guint)(1 + tile.y / side * 64 + tile.x / side);
}

static guint situation_of(const World *world)
{
    guint key = district_of(world->hero.mover.to, 1);
    key = key * 31 + (guint)world->hero.pebbles;
    for (int i = 0; i < world->item_count; i++)
        key = key * 31 + world_item_is_taken(world, i);
    for (int i = 0; i < world->fixture_count; i++)
        key = key * 31 + world_fixture_is_changed(world, i);
    for (int i = 0; i < world->enemy_count; i++) {
        const Enemy *enemy = &world->enemies[i];
        if (enemy_kind(enemy->kind)->chases && enemy_mode(enemy)->guide != GUIDE_ROAD)
            key = (key * 1021 + district_of(enemy->mover.to, 5)) * 1021 +
                  district_of(enemy->goal, enemy_mode(enemy)->mood == MOOD_SEARCHING ? 2 : 64);
    }
    return key * 3 + (guint)(world->tick / 100 % 3);
}

static void release_worlds(Node *node)
{
    for (int player = 0; player < PLAYERS; player++)
        world_free(g_steal_pointer(&node->worlds[player]));
}

static void free_node(void *node)
{
    release_worlds(node);
    g_free(node);
}

static void keep_if_new(Explorer *explorer, const Node *parent, Order order)
{
    const World *world = explorer->players[LATE].world;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GLib's way to key a table by a number
    void *situation = GUINT_TO_POINTER(situation_of(explorer->players[EARLY].world));
    Node *rival = g_hash_table_lookup(explorer->situations, situation);
    if (rival && rival->worlds[LATE]->tick <= world->tick)
        return;
    if (rival)
        release_worlds(rival);
    Node *node = g_new0(Node, 1);
    *node = (Node){parent, order, {world_copy(explorer->players[EARLY].world), world_copy(world)}};
    g_ptr_array_add(explorer->nodes, node);
    g_ptr_array_add(explorer->tiers[progress_of(world)], node);
    g_hash_table_insert(explorer->situations, situation, node);
}

// From any tier, and within it one that is little tried, early, and has pebbles left.
static Node *choose_node(Explorer *explorer)
{
    GPtrArray *tier = explorer->tiers[0];
    for (int i = 0, filled = 0; i < MAX_TIERS; i++)
        if (explorer->tiers[i]->len > 0 && dice_roll(&explorer->dice, ++filled) == 0)
            tier = explorer->tiers[i];

    Node *best = NULL;
    int best_cost = INT_MAX;
    for (int draws = 1 + dice_roll(&explorer->dice, 12); draws > 0 && tier->len > 0; draws--) {
        guint index = (guint)dice_roll(&explorer->dice, (int)tier->len);
        Node *node = tier->pdata[index];
        const World *world = node->worlds[LATE];
        if (!world || world->tick >= explorer->best_tick) {
            g_ptr_array_remove_index_fast(tier, index);
            continue;
        }
        int cost = 10 * node->tries + world->tick / 4 - 60 * world->hero.pebbles;
        if (cost < best_cost) {
            best = node;
            best_cost = cost;
        }
    }
    return best;
}

static Tile tile_near(Explorer *explorer, Tile tile, int range)
{
    int x = tile.x + dice_roll(&explorer->dice, 2 * range + 1) - range;
    return (Tile){x, tile.y + dice_roll(&explorer->dice, 2 * range + 1) - range};
}

// A goal, some cover, or anywhere.
static Tile choose_stop(Explorer *explorer, Tile from)
{
    const Sim *sim = &explorer->players[LATE];
    int choice = dice_roll(&explorer->dice, 10);
    Tile goals[MAX_GOALS];
    if (choice < 2)
        return goals[dice_roll(&explorer->dice, sim_goals(sim, goals))];
    for (int attempt = 0;; attempt++) {
        Tile tile = tile_near(explorer, from, choice % 2 ? 4 : 9);
        Terrain terrain = grid_at(sim_grid(sim), tile);
        bool is_cover = terrain == TERRAIN_GRASS || terrain == TERRAIN_DOOR;
        if (hero_can_stand(sim, tile) && (is_cover || choice >= 5 || attempt > 30))
            return tile;
    }
}

static Order choose_order(Explorer *explorer)
{
    const World *world = explorer->players[LATE].world;
    Dice *dice = &explorer->dice;
    int tick = world->tick + LEEWAY_TICKS + (dice_roll(dice, 5) < 2 ? 0 : dice_roll(dice, 400));
    Tile tile = world->hero.mover.to;
    if (world->hero.pebbles > 0 && dice_roll(dice, 6) == 0)
        return (Order){{{tick, COMMAND_PEBBLE, tile_near(explorer, tile, PEBBLE_RANGE)}}, 1};

    Order order = {.count = dice_roll(dice, 2) ? 1 : 1 + dice_roll(dice, MAX_STOPS)};
    for (int i = 0; i < order.count; i++) {
        tile = choose_stop(explorer, tile);
        order.commands[i] = (Command){tick, i == 0 ? COMMAND_CLICK : COMMAND_QUEUE, tile};
    }
    return order;
}

static bool has_failed(const Explorer *explorer, const World *world)
{
    return world->state == WORLD_CAUGHT || (explorer->unseen && world->alerts > 0) ||
           world->tick >= explorer->best_tick;
}

// Plays until the order is given, `not_before` has come, and the hero stands still.
static bool follow(Explorer *explorer, Sim *sim, const Order *order, int tick, int not_before)
{
    const World *world = sim->world;
    while (world->state != WORLD_WON &&
           (world->tick <= tick || world->tick < not_before || !hero_stands_still(&world->hero))) {
        for (int i = 0; world->tick == tick && i < order->count; i++)
            if (!sim_command(sim, order->commands[i], NULL))
                return false;
        sim_step(sim, NULL);
        if (has_failed(explorer, world))
            return false;
    }
    return true;
}

static bool is_better(Explorer *explorer, const GArray *commands)
{
    Sim *sim = &explorer->players[EARLY];
    const Command *list = (const Command *)commands->data;
    sim_play(sim, list, (int)commands->len);
    int tick = sim->world->tick;
    if (sim->world->state != WORLD_WON || tick > explorer->best_tick ||
        !wins_with_leeway(sim, list, (int)commands->len, explorer->unseen, LEEWAY_TICKS) ||
        !wins_with_leeway(sim, list, (int)commands->len, explorer->unseen, 1))
        return false;
    explorer->best_tick = tick;
    return true;
}

// Takes over the commands.
static void offer_win(Explorer *explorer, GArray *commands)
{
    if (is_better(explorer, commands)) {
        g_clear_pointer(&explorer->best, g_array_unref);
        explorer->best = commands;
    } else {
        g_array_unref(commands);
    }
}

static void resume(Explorer *explorer, Node *node)
{
    node->tries++;
    for (int player = 0; player < PLAYERS; player++)
        sim_restore(&explorer->players[player], node->worlds[player]);
}

static void extend(Explorer *explorer, const Node *node, Order order)
{
    int tick = order.commands[0].tick;
    Sim *early = &explorer->players[EARLY];
    Sim *late = &explorer->players[LATE];
    if (!follow(explorer, late, &order, tick + LEEWAY_TICKS, 0) ||
        !follow(explorer, early, &order, tick - LEEWAY_TICKS, late->world->tick) ||
        early->world->state != late->world->state)
        return;
    if (late->world->state == WORLD_PLAYING) {
        if (early->world->tick == late->world->tick)
            keep_if_new(explorer, node, order);
        return;
    }
    GArray *commands = g_array_new(false, false, sizeof(Command));
    g_array_prepend_vals(commands, order.commands, (guint)order.count);
    for (const Node *earlier = node; earlier; earlier = earlier->parent)
        g_array_prepend_vals(commands, earlier->order.commands, (guint)earlier->order.count);
    offer_win(explorer, commands);
}

// Tries the best win with a command fewer, a stop moved, or its later part hurried.
static void tidy(Explorer *explorer)
{
    GArray *commands = g_array_copy(explorer->best);
    Command *list = (Command *)commands->data;
    guint index = (guint)dice_roll(&explorer->dice, (int)commands->len);
    int choice = dice_roll(&explorer->dice, 4);
    if (choice == 0) {
        if (index + 1 < commands->len && list[index].kind == COMMAND_CLICK &&
            list[index + 1].kind == COMMAND_QUEUE)
            list[index + 1].kind = COMMAND_CLICK;
        g_array_remove_index(commands, index);
    } else if (choice == 1) {
        Tile moved = tile_near(explorer, list[index].tile, 1);
        list[index].tile =
            hero_can_stand(&explorer->players[LATE], moved) ? moved : list[index].tile;
    } else if (list[index].kind != COMMAND_QUEUE) {
        int saved = 1 + dice_roll(&explorer->dice, choice == 2 ? 30 : 400);
        for (guint i = index; i < commands->len; i++)
            list[i].tick -= saved;
    }
    offer_win(explorer, commands);
}

// Draws the level with each tile that he stood on numbered by the most progress made there.
static void show_how_far(const Explorer *explorer)
{
    const Level *level = explorer->players[LATE].level;
    char *marks = g_malloc0((size_t)grid_cell_count(&level->grid));
    for (guint i = 0; i < explorer->nodes->len; i++) {
        const World *world = ((Node *)explorer->nodes->pdata[i])->worlds[LATE];
        if (!world)
            continue;
        char *mark = &marks[grid_cell(&level->grid, world->hero.mover.to)];
        *mark = (char)MAX(*mark, '0' + MIN(progress_of(world), 9));
    }
    for (Tile tile = {0, 0}; tile.y < level->grid.height; tile.y++) {
        for (tile.x = 0; tile.x < level->grid.width; tile.x++) {
            char mark = marks[grid_cell(&level->grid, tile)];
            fputc(mark ? mark : level_symbol_at(level, tile), stderr);
        }
        fputc('\n', stderr);
    }
    g_free(marks);
}

// Plays the opening, and leaves only its end to be explored.
static void play_opening(Explorer *explorer, const CommandLog *opening)
{
    for (int i = 0; i < opening->count;) {
        Order order = {0};
        int tick = opening->commands[i].tick;
        while (i < opening->count && opening->commands[i].tick == tick && order.count < MAX_STOPS)
            order.commands[order.count++] = opening->commands[i++];
        guint known = explorer->nodes->len;
        Node *node = explorer->nodes->pdata[known - 1];
        resume(explorer, node);
        g_hash_table_remove_all(explorer->situations);
        extend(explorer, node, order);
        if (explorer->nodes->len == known) {
            fprintf(stderr, "the opening ends at tick %d\n", tick);
            return;
        }
        release_worlds(node);
    }
}

GArray *explore(const Level *level, const CommandLog *opening, bool unseen, int tries,
                uint64_t seed)
{
    Explorer explorer = {.players = {sim_start(level), sim_start(level)},
                         .unseen = unseen,
                         .dice = {seed},
                         .nodes = g_ptr_array_new_with_free_func(free_node),
                         .situations = g_hash_table_new(NULL, NULL),
                         .best_tick = LONGEST_GAME};
    for (int i = 0; i < MAX_TIERS; i++)
        explorer.tiers[i] = g_ptr_array_new();
    keep_if_new(&explorer, NULL, (Order){0});
    play_opening(&explorer, opening);

    for (int i = 0; i < tries; i++) {
        Node *node = choose_node(&explorer);
        if (!node)
            continue;
        resume(&explorer, node);
        extend(&explorer, node, choose_order(&explorer));
    }
    for (int i = 0; explorer.best && i < 400; i++)
        tidy(&explorer);
    if (!explorer.best)
        show_how_far(&explorer);

    for (int i = 0; i < MAX_TIERS; i++)
        g_ptr_array_unref(explorer.tiers[i]);
    g_ptr_array_unref(explorer.nodes);
    g_hash_table_unref(explorer.situations);
    sim_end(&explorer.players[EARLY]);
    sim_end(&explorer.players[LATE]);
    return explorer.best;
}
