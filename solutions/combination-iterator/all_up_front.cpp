// The constructor backtracks through every combination and stores them; next() only hands them out.
// Cost: O(k C(n, k)) time and space for the combinations of k letters out of n, even if only one is
// asked for. After that, next() takes O(k).

#include <string>
#include <vector>
using namespace std;

class CombinationIterator {
public:
    CombinationIterator(const string& characters, int combinationLength) {
        string chosen;
        extend(characters, 0, combinationLength, chosen);
    }

    string next() { return all[position++]; }

    bool hasNext() const { return position < all.size(); }

private:
    void extend(const string& characters, size_t from, size_t length, string& chosen) {
        if (chosen.size() == length) {
            all.push_back(chosen);
            return;
        }
        for (size_t i = from; i + length - chosen.size() <= characters.size(); ++i) {
            chosen.push_back(characters[i]);
            extend(characters, i + 1, length, chosen);
            chosen.pop_back();
        }
    }

    vector<string> all;
    size_t position = 0;
};
