#pragma once

// What a comparison asks about a solution in a run of its own: how much it allocates, and whether
// a call changes its static data. judge_heap.h tells it of each block.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <link.h>

#if defined(__GLIBC__) && !defined(JUDGE_SANITIZED)
#define JUDGE_WATCHES_HEAP 1
#else
#define JUDGE_WATCHES_HEAP 0
#endif

namespace judge_runtime {

constexpr bool can_count_allocations = JUDGE_WATCHES_HEAP;

class Probe {
public:
    enum class Phase { Off, Loading, Calling };

    Phase phase = Phase::Off;
    int64_t allocations = 0;
    int64_t allocated_bytes = 0;

    void* note_allocation(void* block, size_t size) {
        if (phase == Phase::Calling) {
            __atomic_fetch_add(&allocations, 1, __ATOMIC_RELAXED);
            __atomic_fetch_add(&allocated_bytes, static_cast<int64_t>(size), __ATOMIC_RELAXED);
        } else if (phase == Phase::Loading && static_count_++ < max_static_blocks) {
            static_blocks_[static_count_ - 1] = {block, size};
        }
        return block;
    }

    void note_release(const void* block) {
        for (size_t i = 0; i < static_count_ && i < max_static_blocks; ++i) {
            if (static_blocks_[i].start == block) {
                static_blocks_[i] = {};
            }
        }
    }

    /// A hash of the writable data of the object that holds `code`, and of the heap blocks that
    /// its static initialisers made. With too many of those to follow, it never repeats.
    uint64_t fingerprint(const void* code) {
        hash_ = static_count_ > max_static_blocks ? hash_ + 1 : 0;
        for (size_t i = 0; i < static_count_ && i < max_static_blocks; ++i) {
            mix(static_blocks_[i].start, static_blocks_[i].size);
        }
        code_ = reinterpret_cast<uintptr_t>(code);
        dl_iterate_phdr([](dl_phdr_info* object, size_t,
                           void* self) { return static_cast<Probe*>(self)->mix_object(*object); },
                        this);
        return hash_;
    }

private:
    struct Block {
        const void* start;
        size_t size;
    };
    static constexpr size_t max_static_blocks = 256;

    void mix(const void* start, size_t size) {
        for (size_t i = 0; start != nullptr && i < size; ++i) {
            hash_ = (hash_ ^ static_cast<const unsigned char*>(start)[i]) * 0x100000001B3; // FNV-1a
        }
    }

    int mix_object(const dl_phdr_info& object) {
        bool holds_code = false;
        for (int i = 0; i < object.dlpi_phnum; ++i) {
            holds_code |= code_ - (object.dlpi_addr + object.dlpi_phdr[i].p_vaddr) <
                          object.dlpi_phdr[i].p_memsz;
        }
        for (int i = 0; holds_code && i < object.dlpi_phnum; ++i) {
            const auto& segment = object.dlpi_phdr[i];
            if (segment.p_type == PT_LOAD && (segment.p_flags & PF_W) != 0) {
                // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers
                mix(reinterpret_cast<const void*>(object.dlpi_addr + segment.p_vaddr),
                    segment.p_memsz);
            } else if (segment.p_type == PT_TLS) {
                mix(object.dlpi_tls_data, segment.p_memsz);
            }
        }
        return holds_code ? 1 : 0;
    }

    Block static_blocks_[max_static_blocks] = {};
    size_t static_count_ = 0;
    uintptr_t code_ = 0;
    uint64_t hash_ = 0;
};

inline Probe probe;

} // namespace judge_runtime
