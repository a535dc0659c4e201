#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <thread>

namespace spanbench {

/// A number of threads that several loops may draw on at once.
class ThreadBudget {
public:
    explicit ThreadBudget(int count) : m_spare(count) {}

    /// Calls `work` with each number below `count`, on this thread and on those that are spare. After a failure no
    /// more begins, and the first failure is thrown here.
    void forEach(int count, const std::function<void(int)>& work);

private:
    std::atomic<int> m_spare;
};

/// Calls `work` on a thread of its own after each pause, until it is destroyed. `work` must not throw.
class Repeater {
public:
    Repeater(std::chrono::milliseconds pause, std::function<void()> work);

private:
    std::jthread m_thread;
};

} // namespace spanbench
