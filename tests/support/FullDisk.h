#pragma once

#include <QString>

#include <functional>
#include <sys/resource.h>

namespace spanbench::test {

/// While it lives, no file of this process can grow past `bytes`.
class FullDisk {
public:
    explicit FullDisk(qint64 bytes);
    ~FullDisk();
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

private:
    rlimit m_usual{};
};

/// Has `write` fill `folder`, and then do it again with the disk filling at the first, a middle and the last byte of
/// the largest file. Each time it must fail with the cause, and leave the folder as it was: with old content in the
/// files if it `replaces` them, and else empty.
void verifyFailsWhole(const QString& folder, const std::function<void()>& write, bool replaces = true);

} // namespace spanbench::test
