// The table of enemy kinds. A row names a kind that the file of the same name defines. Add new ones
// at the end: a kind's number goes into the hashes that replays keep.
#include <string.h>

#include "tiptoe/sim/enemy_kind.h"

#define ENEMY_KINDS(ROW)                                                                           \
    ROW(walker)                                                                                    \
    ROW(zombie)                                                                                    \
    ROW(guard)                                                                                     \
    ROW(bat)                                                                                       \
    ROW(boss)                                                                                      \
    ROW(golem)                                                                                     \
    ROW(hound)

#define DECLARE(name) extern const EnemyKind name##_kind;
ENEMY_KINDS(DECLARE)

#define ADDRESS(name) &name##_kind,
const EnemyKind *const enemy_kinds[] = {ENEMY_KINDS(ADDRESS)};

int enemy_kind_count(void)
{
    return (int)(sizeof enemy_kinds / sizeof(const EnemyKind *));
}

int enemy_kind_by_name(const char *name)
{
    for (int kind = 0; kind < enemy_kind_count(); kind++)
        if (strcmp(enemy_kinds[kind]->name, name) == 0)
            return kind;
    return -1;
}
