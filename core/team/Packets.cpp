#include "core/team/Packets.h"

#include "core/base/Files.h"
#include "core/store/Packets.h"
#include "core/store/ProjectFile.h"
#include "core/store/Rounds.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace spanbench {
namespace {

QString freePacketPath(const QDir& folder, const PacketContents& contents)
{
    const QString name = QStringList{fileNameFrom(contents.datasetName), fileNameFrom(contents.roundName),
                                     fileNameFrom(contents.memberName)}
                             .join(u'.');
    QString path = folder.filePath(name + projectSuffix);
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = folder.filePath(u"%1.%2%3"_s.arg(name, QString::number(number), projectSuffix));
    return path;
}

PacketContents readPacket(const QString& path, Progress& progress)
{
    // Opening a project may write to it. One that is still open, or crashed, has its latest edits in the -wal file.
    const QTemporaryDir folder;
    const QString copy = folder.filePath(u"packet"_s);
    if (!folder.isValid())
        throw Error(Error::Storage, tr("Cannot make a temporary file: %1.").arg(folder.errorString()));
    copyFile(path, copy);
    if (QFileInfo::exists(path + "-wal"_L1))
        copyFile(path + "-wal"_L1, copy + "-wal"_L1);
    const auto contents = attempt([&] {
        const auto db = store::openProject(copy);
        const RoundId id = store::packetRound(*db);
        if (id == 0)
            throw Error(Error::BadInput, tr("It is a project, but not an annotator's packet."));
        const Round round = store::round(*db, id);
        return collectPacket(*db, round, round.members.value(0).layer, progress);
    });
    if (!contents)
        throw contents.failure().reworded(QString(contents.error()).replace(copy, QFileInfo(path).fileName()));
    return *contents;
}

} // namespace

QStringList writePackets(Database& db, RoundId round, const QString& folder, Progress& progress)
{
    store::startNextIssue(db, round);
    const Round source = store::round(db, round);
    QStringList paths;
    // All or none, so that a round is never handed out in part.
    auto takeBack = qScopeGuard([&] {
        for (const QString& path : std::as_const(paths))
            QFile::remove(path);
    });
    for (const Member& member : source.members) {
        const PacketContents contents = collectPacket(db, source, member.layer, progress);
        // Built afresh, so that not even a free page of the judge's file can travel.
        const auto packet = store::temporaryProject();
        unpackPacket(*packet, contents, progress);
        const QString path = freePacketPath(folder, contents);
        store::copyProject(*packet, path, IfTaken::Refuse);
        paths << path;
    }
    takeBack.dismiss();
    return paths;
}

MergeReport mergePacket(Database& db, const QString& path, Progress& progress)
{
    const auto report = attempt([&] {
        if (isSameFile(path, db.path()))
            throw Error(Error::BadInput, tr("It is the project that is open."));
        return mergePacketContents(db, readPacket(path, progress), progress);
    });
    if (report)
        return *report;
    progress.throwIfCancelled();
    throw report.failure().reworded(tr("%1 was not merged. %2").arg(QFileInfo(path).fileName(), report.error()));
}

} // namespace spanbench
