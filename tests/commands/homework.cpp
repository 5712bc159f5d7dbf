// A homework solution as a student hands it in. Defining a macro gives it a mistake.
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <string>

using namespace std;

// No std::stack<int> here: the homework forbids it.
class Deck {
    struct Node {
        int value;
        Node *below;
    };
    Node *head = nullptr;

public:
    int size = 0;

    int top() const { return head->value; }

    void push(int value) {
        head = new Node{value, head};
        size++;
    }

    int pop() {
        Node node = *head;
        delete head;
        head = node.below;
        size--;
        return node.value;
    }

    void read(istream &file, int count) {
        for (int value; count-- && file >> value;) {
#ifdef SHORT_CARDS
            value = static_cast<short>(value);
#endif
            push(value);
        }
    }
};

static bool lands(int card, int top) {
#if defined(EQUAL_CARDS_LAND)
    return card >= top;
#elif defined(SIGNS_IGNORED)
    return abs(card) > abs(top);
#else
    return card > top;
#endif
}

int main(int, char **words) {
    ifstream file(words[1]);
    int turns, held, bin = 0;
    file >> turns >> held;
    Deck table, hands[2];
    table.read(file, turns);
    hands[0].read(file, held);
    hands[1].read(file, held);

    for (int mover = 0; table.size && hands[0].size && hands[1].size; mover = !mover) {
        int order = table.pop();
        Deck &giver = hands[order < 0 ? mover : !mover], &taker = hands[order < 0 ? !mover : mover];
        for (int moved = 0; moved < abs(order); moved++) {
#ifndef GIVES_WHAT_IT_LACKS
            if (!giver.size) break;
#endif
            int card = giver.pop();
#ifdef SMALL_DECKS
            if (taker.size > 1000) abort();
#endif
            if (lands(card, taker.top()))
                taker.push(card);
            else
                bin++;
        }
    }
    cout << bin << endl;
}
