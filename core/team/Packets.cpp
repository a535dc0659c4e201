#include "core/team/Packets.h"

#include "core/base/Files.h"
#include "core/store/Members.h"
#include "core/store/Packets.h"
#include "core/store/ProjectFile.h"
#include "core/store/Rounds.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <algorithm>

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

std::vector<PacketContents> collectRounds(Database& db, const QList<Round>& rounds, const QString& person,
                                          Progress& progress)
{
    std::vector<PacketContents> all;
    for (const Round& round : rounds) {
        if (round.packet || round.placeOf(person) >= 0)
            all.push_back(collectPacket(db, round, round.members.value(round.packet ? 0 : round.placeOf(person)).layer,
                                        progress));
    }
    return all;
}

std::vector<PacketContents> readPacket(const QString& path, Progress& progress)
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
        const QList<Round> rounds = store::allRounds(*db);
        if (rounds.isEmpty() ||
            std::ranges::any_of(rounds, [](const Round& each) { return !each.packet || each.size() != 1; }))
            throw Error(Error::BadInput, tr("It is a project, but not an annotator's packet."));
        return collectRounds(*db, rounds, {}, progress);
    });
    if (!contents)
        throw contents.failure().reworded(QString(contents.error()).replace(copy, QFileInfo(path).fileName()));
    return *contents;
}

} // namespace

QStringList writePackets(Database& db, RoundId round, const QString& folder, Progress& progress)
{
    const DatasetId dataset = store::round(db, round).dataset;
    QList<Round> rounds = store::rounds(db, dataset);
    rounds.removeIf([round](const Round& each) { return each.id > round; });
    QStringList receivers;
    for (const Round& each : std::as_const(rounds)) {
        store::startNextIssue(db, each.id);
        for (const Member& member : each.members) {
            receivers.removeAll(member.name);
            if (!member.hasLeft)
                receivers << member.name;
        }
    }
    QStringList paths;
    // All or none, so that a round is never handed out in part.
    auto takeBack = qScopeGuard([&] {
        for (const QString& path : std::as_const(paths))
            QFile::remove(path);
    });
    for (const QString& person : std::as_const(receivers)) {
        store::startReadGuide(db, dataset, person);
        std::vector<PacketContents> contents = collectRounds(db, rounds, person, progress);
        const QString path = freePacketPath(folder, contents.back());
        // Built afresh, so that not even a free page of the judge's file can travel.
        const auto packet = store::temporaryProject();
        mergePacketContents(*packet, std::move(contents), progress);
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
