#include "core/team/server/Receipts.h"

#include "core/team/server/Postgres.h"

namespace spanbench {
namespace {

/// Restoring a dump writes each row anew, with another xmin. The stamps then no longer tell what is new.
constexpr const char* receiptText = "concat_ws(':', id, uid, xmin)";

} // namespace

ServerProgress serverProgress(Postgres& server, const ServerLink& link)
{
    const auto idOf = [](const QString& receipt) { return receipt.section(u':', 0, 0).toLongLong(); };
    const std::string receipt = std::string("(SELECT ") + receiptText + " FROM receipts ";
    Rows row =
        server.run("SELECT pg_snapshot_xmin(s)::text::bigint, pg_snapshot_xmax(s)::text::bigint, "
                   "(SELECT max(stamp::text::bigint) FROM (SELECT stamp FROM receipts ORDER BY id DESC LIMIT 50) r), " +
                       receipt + "ORDER BY id DESC LIMIT 1), " + receipt + "WHERE id = $1), " + receipt +
                       "WHERE id = $2) FROM pg_current_snapshot() s",
                   {idOf(link.seenReceipt), idOf(link.ownReceipt)});
    row.next();
    // Transactions commit out of order, so the next pull starts at the oldest that is still open. It starts no later
    // than the last receipt, since a server that is restored to that point hands out the same numbers again.
    return {.wentBack = row.number(1) < std::max(link.cursor, link.ownStamp) || row.text(4) != link.seenReceipt ||
                        row.text(5) != link.ownReceipt,
            .cursor = std::min(row.number(0), row.number(2) + 1),
            .receipt = row.text(3)};
}

QString writeReceipt(Postgres& server)
{
    Rows row =
        server.run(std::string("INSERT INTO receipts (uid) VALUES (gen_random_uuid()) RETURNING ") + receiptText);
    row.next();
    return row.text(0);
}

} // namespace spanbench
