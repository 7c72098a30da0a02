// A call that is refused changes nothing, since it is left out and the rest go on.

#include <string>
using namespace std;

class Validator {
public:
    Validator(const string& characters, int combinationLength) {
        const int count = static_cast<int>(characters.size());
        for (int chosen = 0; chosen < combinationLength; ++chosen) {
            left = left * (count - chosen) / (chosen + 1);
        }
    }

    string next() {
        if (left == 0) {
            return "no combination is left";
        }
        --left;
        return "";
    }

    string hasNext() { return ""; }

private:
    int left = 1;
};
