#pragma once

// What the fork server offers to a solution's shared object. The namespace has a name that no
// solution will use; `judge` is a common name for a helper.

#include <string>
#include <vector>

namespace judge_runtime {

using Size = decltype(sizeof 0);
using Int = int;
using Long = long long;
using Double = double;
using Bool = bool;
using Char = char;
using String = std::string;
template <class Item> using List = std::vector<Item>;

/// What a counted build knows of one statement or function.
struct Counter {
    Long runs;
    Long allocations;
    Long allocated_bytes;
};

class Host {
public:
    virtual const char* take(Size bytes) = 0;
    virtual Size take_size() = 0;

    /// Around the constructor, unless that is one of the calls.
    virtual void start_constructor() = 0;
    virtual void stop_constructor() = 0;

    /// Around each call. `stop` is told whether this is the last call of the case.
    virtual void start() = 0;
    virtual void stop(bool last) = 0;

    /// False in the untimed and the earlier runs of a batch.
    virtual bool wants_answer() = 0;
    virtual void put(const void* data, Size bytes) = 0;
    virtual void put_size(Size size) = 0;
    virtual void put_string(const char* data, Size bytes) = 0;

    /// The commonest lists. Having the host do them takes a sixth off the time to compile.
    virtual void take_list(List<Int>& items) = 0;
    virtual void take_list(List<String>& items) = 0;
    virtual void take_list(List<List<Int>>& items) = 0;
    virtual void take_list(List<List<String>>& items) = 0;
    virtual void put_list(const List<Int>& items) = 0;
    virtual void put_list(const List<String>& items) = 0;
    virtual void put_list(const List<List<Int>>& items) = 0;
    virtual void put_list(const List<List<String>>& items) = 0;

    /// These end the process, so nothing is spent on destructors. Only within a series does
    /// `finish` return.
    virtual void finish() = 0;
    virtual void reject(const char* why, const char* kind = "wrong-shape") = 0;

protected:
    ~Host() = default;
};

} // namespace judge_runtime
