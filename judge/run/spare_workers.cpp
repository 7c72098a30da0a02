#include "run/spare_workers.h"

namespace judge {

SpareWorkers::Spare& SpareWorkers::own_spare() {
    const std::lock_guard lock(mutex_);
    return spares_[std::this_thread::get_id()];
}

StartedWorker SpareWorkers::take(const Command& command) {
    Spare& spare = own_spare();
    return spare.command == command ? std::move(spare.worker) : StartedWorker{};
}

void SpareWorkers::keep(const Command& command, StartedWorker worker) {
    own_spare() = {command, std::move(worker)};
}

} // namespace judge
