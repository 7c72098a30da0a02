// The chosen positions are the whole state of the search, and next() takes one step of it.
// Cost: O(k) time for each next(), so O(k C(n, k)) for all combinations of k letters out of n. O(n)
// space, for the letters and the k positions.

#include <numeric>
#include <string>
#include <vector>
using namespace std;

class CombinationIterator {
public:
    CombinationIterator(string characters, int combinationLength)
        : letters(std::move(characters)), picks(combinationLength) {
        iota(picks.begin(), picks.end(), 0);
    }

    string next() {
        string combination;
        for (const size_t pick : picks) {
            combination += letters[pick];
        }
        advance();
        return combination;
    }

    bool hasNext() const { return !finished; }

private:
    // Moves the last pick that has room one place on, and lines up the later ones behind it.
    void advance() {
        for (size_t i = picks.size(); i-- > 0;) {
            if (picks[i] + picks.size() - i < letters.size()) {
                iota(picks.begin() + i, picks.end(), picks[i] + 1);
                return;
            }
        }
        finished = true;
    }

    string letters;
    vector<size_t> picks;
    bool finished = false;
};
