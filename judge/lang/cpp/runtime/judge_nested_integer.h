#pragma once

#include <vector>

class NestedInteger {
public:
    NestedInteger() = default;
    NestedInteger(int value) : integer(value), holdsInteger(true) {}

    bool isInteger() const { return holdsInteger; }
    int getInteger() const { return integer; }
    std::vector<NestedInteger>& getList() { return items; }
    const std::vector<NestedInteger>& getList() const { return items; }

    void setInteger(int value) { *this = value; }

    void add(const NestedInteger& item) {
        items.push_back(item);
        integer = 0;
        holdsInteger = false;
    }

    int integer = 0;
    bool holdsInteger = false;
    std::vector<NestedInteger> items;
};
