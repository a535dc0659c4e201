#pragma once

#include <QString>

namespace spanbench {

/// How a project is tied to a team server.
struct ServerLink {
    QString connection; // without passwords
    /// All that transactions before this one wrote has been taken in.
    qint64 cursor = 0;
    /// Our last transaction there, whose rows need not come back.
    qint64 ownStamp = 0;
    /// The server's receipts for the last writing sync that we saw, and for our own. If one is gone, so is work.
    QString seenReceipt;
    QString ownReceipt;
};

/// What an entry of the outbox is about. The numbers are stored in project files.
enum class OutboxKind {
    Work = 0,
    Comments = 1,
    Rulings = 2,
    Verdict = 3,
    Ontology = 4,
    Catalog = 5,
    Removal = 6,
    Reassignment = 7
};

} // namespace spanbench
