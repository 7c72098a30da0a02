#include "queen_counts.h"

#include <string>
using namespace std;

class Checker {
public:
    string check(int n, int actual) {
        if (actual == knownCount(n)) {
            return "";
        }
        return "The count for n=" + to_string(n) + " is " + to_string(knownCount(n)) + ", not " +
               to_string(actual) + ".";
    }
};
