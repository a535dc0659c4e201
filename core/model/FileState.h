#pragma once

namespace spanbench {

/// What has become of a project's file since it was opened.
enum class FileState {
    /// Where it was, or moved and followed.
    InUse,
    /// Deleted, replaced by another file, or moved where it cannot be followed. Only what is open can still read it.
    Lost,
    /// Another program wrote over it, so what was read from it before no longer holds.
    Overwritten,
};

} // namespace spanbench
