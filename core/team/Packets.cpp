#include "core/team/Packets.h"

#include "core/base/Files.h"
#include "core/store/Packets.h"
#include "core/store/ProjectFile.h"
#include "core/store/Rounds.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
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
    for (const QString& ending : {QString(), u"-wal"_s}) {
        QFile file(path + ending);
        if ((ending.isEmpty() || file.exists()) && (!folder.isValid() || !file.copy(copy + ending)))
            throw Error(Error::BadInput, tr("It cannot be read: %1.").arg(file.errorString()));
        QFile::setPermissions(copy + ending, QFile::ReadOwner | QFile::WriteOwner);
    }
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
    for (const Member& member : source.members) {
        const PacketContents contents = collectPacket(db, source, member.layer, progress);
        // Built afresh, so that not even a free page of the judge's file can travel.
        const auto packet = store::temporaryProject();
        unpackPacket(*packet, contents, progress);
        paths << freePacketPath(folder, contents);
        store::copyProject(*packet, paths.last());
    }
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
