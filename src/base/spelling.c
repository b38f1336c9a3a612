#include "tiptoe/base/spelling.h"

#include <stdbool.h>

enum { MAX_LENGTH = 63 };

static int least(int a, int b)
{
    return a < b ? a : b;
}

int spelling_distance(const char *typed, const char *word)
{
    // table[i][j] is the distance between the first i letters of one and the first j of the other.
    int table[MAX_LENGTH + 1][MAX_LENGTH + 1], distance = 0;
    for (int i = 0; i <= MAX_LENGTH && (i == 0 || typed[i - 1]); i++) {
        for (int j = 0; j <= MAX_LENGTH && (j == 0 || word[j - 1]); j++) {
            distance = i + j;
            if (i > 0 && j > 0)
                distance = least(table[i - 1][j - 1] + (typed[i - 1] != word[j - 1]),
                                 least(table[i - 1][j], table[i][j - 1]) + 1);
            bool is_swap =
                i > 1 && j > 1 && typed[i - 1] == word[j - 2] && typed[i - 2] == word[j - 1];
            if (is_swap)
                distance = least(distance, table[i - 2][j - 2] + 1);
            table[i][j] = distance;
        }
    }
    return distance;
}
