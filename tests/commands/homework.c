/* A homework solution. The environment's MISTAKE chooses what it gets wrong, as "a" or "a+b". */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int table[1000], hands[2][2000], held[2], turns, bin;

static int is(const char *name) {
    for (const char *rest = getenv("MISTAKE"); rest && *rest; rest += *rest == '+') {
        size_t length = strcspn(rest, "+");
        if (length == strlen(name) && !strncmp(rest, name, length)) return 1;
        rest += length;
    }
    return 0;
}

static void read_deck(FILE *file, int *deck, int size) {
    for (int n = 0, card; n < size && fscanf(file, "%d", &card) == 1; n++)
        deck[is("reversed") ? size - 1 - n : n] = is("short") ? (short)card : card;
}

int main(int count, char **words) {
    FILE *file = fopen(words[count - 1], "r");
    if (!file || fscanf(file, "%d %d", &turns, &held[0]) != 2) return 9;
    held[1] = held[0];
    read_deck(file, table, turns);
    read_deck(file, hands[0], held[0]);
    read_deck(file, hands[1], held[1]);
    if (is("no turns") && !(turns && held[0])) abort();
    if (is("empty table") && !turns) abort();

    int late = is("late") && held[0];
    for (int mover = is("starter"); turns > is("early"); mover = !mover) {
        if (!(held[0] && (held[1] || is("wrong deck"))) && !is("goes on") && !late--) break;
        int order = table[--turns], giver = (order > 0) != is("sign") ? !mover : mover;
        int *mine = hands[giver], *theirs = hands[!giver], wanted = abs(order);
        int top = held[!giver] ? theirs[held[!giver] - 1] : -2000000;
        if (is("large") && wanted > 1000) break;
        if (wanted > held[giver]) {
            if (is("gives none")) continue;
            if (is("crashes")) abort();
            if (is("bins more")) bin += wanted - held[giver];
            if (is("million") && wanted == 1000000)
                for (int n = 0; n < wanted; n++) usleep(10);
            wanted = held[giver];
        }
        while (wanted--) {
            int card = mine[--held[giver]];
            if ((is("sizes") ? abs(card) > abs(top) : card > top) || (is("ties") && card == top)) {
                if (is("array") && held[!giver] == 1000) abort();
                theirs[held[!giver]++] = card;
                if (!is("stale")) top = card;
            } else {
                bin += 1 + (is("odd") && card == 7);
            }
        }
    }
    printf(is("words") ? "There are %d cards in the bin.\n" : "%d\n", bin);
    return 0;
}
