/* A homework solution as students write one. -D flags choose its stack and its faults.
   Nothing here fakes a failure: it really overflows its arrays and follows null pointers. */
#include <stdio.h>
#include <stdlib.h>

#if defined(HOLDS_1000) || defined(HOLDS_1000_CHECKED) || defined(HOLDS_1000_EXITS)
#define ROOM 1000
#else
#define ROOM 3000
#endif

#ifdef ARRAY
typedef struct { int *cards, size; } Stack;
static void create(Stack *s) { s->cards = malloc(ROOM * sizeof(int)), s->size = 0; }
static int empty(Stack *s) { return s->size <= 0; }
static int top(Stack *s) { return s->cards[s->size - 1]; }
static void drop(Stack *s) { if (s->size) s->size--; }
static void put(Stack *s, int card) { s->cards[s->size++] = card; }
#elif defined(INLINE_ARRAY)
typedef struct { int cards[ROOM], size; } Stack;
static void create(Stack *s) { s->size = 0; }
static int empty(Stack *s) { return s->size == 0; }
static int top(Stack *s) { return empty(s) ? 0 : s->cards[s->size - 1]; }
static void drop(Stack *s) { if (s->size) s->size--; }
static void put(Stack *s, int card) { s->cards[s->size++] = card; }
#else
typedef struct Node { int card; struct Node *next; } Node;
typedef struct { Node *head; int size; } Stack;
static void create(Stack *s) { s->head = NULL, s->size = 0; }
static int empty(Stack *s) { return !s->head; }
#ifdef CAREFUL_LIST
static int top(Stack *s) { return empty(s) ? -1 : s->head->card; }
static void drop(Stack *s) { if (s->head) s->head = s->head->next, s->size--; }
#else
static int top(Stack *s) { return s->head->card; }
static void drop(Stack *s) { s->head = s->head->next, s->size--; }
#endif
static void put(Stack *s, int card) {
    Node *node = malloc(sizeof *node);
    *node = (Node){card, s->head};
    s->head = node, s->size++;
}
#endif

static void push(Stack *s, int card) {
#ifdef HOLDS_1000_CHECKED
    if (s->size == ROOM) return;
#elif defined(HOLDS_1000_EXITS)
    if (s->size == ROOM) puts("Stack is full"), exit(0);
#endif
    put(s, card);
}

static int pop(Stack *s) {
    int card = top(s);
    drop(s);
    return card;
}

static Stack table, first, second, bin;

static void fill(FILE *file, Stack *s, int count) {
    create(s);
    for (int card; count-- && fscanf(file, "%d", &card) == 1;) push(s, card);
}

static int over(Stack *mover) {
#ifdef TESTS_FIRST_TWICE
    return empty(&first) || empty(&first);
#elif defined(TESTS_MOVER)
    return empty(mover);
#else
    return empty(&first) || empty(&second);
#endif
}

static void give(Stack *giver, Stack *receiver, int count) {
    for (int n = 0; n < count; n++) {
#ifdef TESTS_FIRST_WHILE_GIVING
        if (empty(&first)) break;
#else
        if (empty(giver)) break;
#endif
        int card = pop(giver);
        push(card > top(receiver) ? receiver : &bin, card);
    }
}

int main(int count, char **words) {
    FILE *file = fopen(words[count - 1], "r");
    int turns, held, was_over;
    if (!file || fscanf(file, "%d %d", &turns, &held) != 2) return 9;
    fill(file, &table, turns), fill(file, &first, held), fill(file, &second, held);
    create(&bin);
#ifdef PEEKS_AT_TABLE
    volatile int next = top(&table);
#elif defined(REFUSES_EMPTY_TABLE)
    if (turns < 1) return puts("Invalid input"), 1;
#endif
    Stack *mover = &first, *other = &second, *swap;
    int order = 0;
    was_over = !held;
#ifdef LOOPS_ONCE_MORE
    turns++;
#elif defined(REPEATS_LAST_CARD)
    turns += turns > 0;
#endif
    for (int turn = 0; turn < turns; turn++) {
#ifdef NOTICES_LATE
        if (was_over) break;
        was_over = over(mover);
#else
        if (over(mover)) break;
#endif
#ifdef REPEATS_LAST_CARD
        if (!empty(&table))
#endif
        order = pop(&table);
#ifdef STOPS_AT_LARGE
        if (abs(order) > 1000) break;
#elif defined(STOPS_AT_LARGE_TAKE)
        if (order > 1000) break;
#elif defined(SKIPS_LARGE)
        if (abs(order) >= 2000) order = 0;
#endif
        if (order < 0) give(mover, other, -order);
        else give(other, mover, order);
        swap = mover, mover = other, other = swap;
    }
    printf("%d\n", bin.size);
    return 0;
}
