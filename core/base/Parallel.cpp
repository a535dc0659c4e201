#include "core/base/Parallel.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace spanbench {

void ThreadBudget::forEach(int count, const std::function<void(int)>& work)
{
    std::atomic<int> next = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr failure;
    const auto drain = [&] {
        try {
            for (int i = 0; !failed && (i = next++) < count;)
                work(i);
        } catch (...) {
            if (!failed.exchange(true))
                failure = std::current_exception();
        }
    };
    {
        std::vector<std::jthread> threads;
        for (int spare = m_spare; spare > 0 && std::ssize(threads) + 1 < count; spare = m_spare) {
            if (m_spare.compare_exchange_strong(spare, spare - 1))
                threads.emplace_back([&] {
                    drain();
                    ++m_spare;
                });
        }
        drain();
    }
    if (failure)
        std::rethrow_exception(failure);
}

Repeater::Repeater(std::chrono::milliseconds pause, std::function<void()> work)
    : m_thread([pause, work = std::move(work)](const std::stop_token& stop) {
          std::mutex mutex;
          std::unique_lock lock(mutex);
          std::condition_variable_any sleeper;
          while (!sleeper.wait_for(lock, stop, pause, [&] { return stop.stop_requested(); }))
              work();
      })
{
}

} // namespace spanbench
