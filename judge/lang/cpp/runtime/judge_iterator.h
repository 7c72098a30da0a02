#pragma once

#include <vector>

class Iterator {
public:
    Iterator(const std::vector<int>& nums) : nums_(&nums) {}

    int next() { return nums_->at(position_++); }
    bool hasNext() const { return position_ < nums_->size(); }

private:
    const std::vector<int>* nums_;
    std::size_t position_ = 0;
};
