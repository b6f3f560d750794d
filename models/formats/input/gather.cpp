#include "models/formats/input/gather.h"

#include "models/base/text.h"
#include "models/base/tr.h"
#include "models/formats/folder_names.h"
#include "models/formats/input/archives.h"
#include "models/formats/input/decoding.h"
#include "models/formats/limits.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <cstdio>
#include <map>

namespace benchlens {

namespace {

std::string pathWithin(const std::string& folder, const std::string& name) {
    return folder.empty() || folder.ends_with('/') ? folder + name : folder + '/' + name;
}

/// What systems and tools leave beside results. pytest-benchmark saves into a hidden folder.
bool isIgnoredName(std::string_view name) {
    return (name.starts_with('.') && name != ".benchmarks" && name != "." && name != "..") || name == "__MACOSX" ||
           name == "benchlens.yaml" || name == "benchlens.yml" || name.ends_with(".benchlens");
}

bool isWorkbook(const std::string& name) {
    const std::string lower = lowered(name);
    return lower.ends_with(".xlsx") || lower.ends_with(".xls") || lower.ends_with(".ods");
}

/// Reads what has no size and cannot be read twice.
std::string drained(QFile& file, const std::string& name, Progress* progress) {
    constexpr std::size_t block = 64 << 10;
    std::string contents;
    for (;;) {
        const std::size_t before = contents.size();
        contents.resize(before + block);
        const qint64 count = file.read(contents.data() + before, block);
        if (count < 0)
            throw Error(Problem{name, 0, Tr::tr("The file cannot be read: %1.").arg(file.errorString())});
        contents.resize(before + static_cast<std::size_t>(count));
        const bool hasFirstBlock = before < block && contents.size() >= block;
        if (count == 0 || (hasFirstBlock && packingOf(contents) == Packing::None && looksBinary(contents)))
            return contents;
        if (contents.size() > limits::unpackedBytes)
            throw Error(Problem{name, 0,
                                Tr::tr("The input passes the limit of %1 GB for a pipe. Save it to a file first.")
                                    .arg(limits::unpackedBytes / 1'000'000'000)});
        if (progress)
            progress->advance(0);
    }
}

class Gatherer {
public:
    /// With `member`, only that file or folder of the outermost archive is taken.
    Gatherer(Progress* progress, RelevanceTest isRelevant, std::string member = {})
        : m_progress(progress), m_isRelevant(std::move(isRelevant)), m_member(std::move(member)) {}

    void addFile(const std::string& name, const std::string& place, Bytes bytes, Expansion& expansion) {
        const Packing packing = packingOf(bytes.head());
        // Checkpoints, wheels and documents are zip files too.
        const bool isOtherZip = packing == Packing::Zip && m_gathered.isCollection && !lowered(name).ends_with(".zip");
        if (isWorkbook(name) && (packing == Packing::Zip || looksBinary(bytes.head())))
            skip(name, Tr::tr("This is a spreadsheet workbook. Save the sheet as CSV to open it."));
        else if (isOtherZip)
            skipBinary(name);
        else if (packing != Packing::None)
            addArchive(name, place, bytes, expansion);
        else if (std::optional<Bytes> text = decoded(std::move(bytes)))
            m_files.push_back({name, place, std::move(*text)});
        else
            skipBinary(name);
    }

    void addFolder(const QString& path, const std::string& place) {
        m_gathered.isCollection = true;
        const std::string name = path.toStdString();
        const QDir folder(path);
        if (!folder.isReadable())
            throw Error(Problem{name, 0, Tr::tr("The folder cannot be read: permission is denied.")});
        const auto [seen, isNew] = m_folders.try_emplace(folder.canonicalPath(), name);
        if (!isNew)
            return skip(name, Tr::tr("The link was not followed, since it loops back to %1, which is already read.")
                                  .arg(toQString(seen->second)));

        QFileInfoList entries =
            folder.entryInfoList(QDir::AllEntries | QDir::System | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name);
        // A link such as "latest" must not take the place of the folder that it points to.
        std::stable_partition(entries.begin(), entries.end(), [](const QFileInfo& info) { return !info.isSymLink(); });
        for (const QFileInfo& entry : entries) {
            const std::string entryName = entry.fileName().toStdString();
            if (isIgnoredName(entryName))
                continue;
            try {
                addFolderEntry(entry, pathWithin(place, entryName));
            } catch (const Error& error) {
                m_gathered.problems.push_back(error.problem());
            }
        }
    }

    Gathered finish() && {
        std::stable_sort(m_files.begin(), m_files.end(),
                         [](const File& left, const File& right) { return naturalLess(left.place, right.place); });
        for (File& file : m_files) {
            if (m_progress)
                m_progress->expect(file.bytes.size());
            m_gathered.sources.emplace_back(std::move(file.name), std::move(file.place), std::move(file.bytes),
                                            m_progress);
        }
        return std::move(m_gathered);
    }

private:
    struct File {
        std::string name;
        std::string place;
        Bytes bytes;
    };

    void addFolderEntry(const QFileInfo& entry, const std::string& place) {
        if (m_progress)
            m_progress->advance(0);
        const std::string name = entry.filePath().toStdString();
        Expansion expansion;
        if (entry.isDir())
            addFolder(entry.filePath(), place);
        else if (entry.isFile())
            addFile(name, place, Bytes::fromFile(entry.filePath()), expansion);
        else if (entry.isSymLink() && !entry.exists())
            throw Error(Problem{name, 0, Tr::tr("The link loops, or points to nothing.")});
        else
            skip(name, Tr::tr("Skipped, since it is not a regular file."));
    }

    void addArchive(const std::string& name, const std::string& place, const Bytes& bytes, Expansion& expansion) {
        const bool isOutermost = !m_gathered.isCollection;
        const std::size_t filesBefore = m_files.size();
        const auto wants = [&](std::string_view path) {
            if (isOutermost && !m_member.empty() && commonPath(m_member, path) != m_member)
                return false;
            const std::vector<std::string_view> parts = split(path, '/');
            return std::none_of(parts.begin(), parts.end(), isIgnoredName);
        };
        const auto isRelevant = [&](const std::string& path, const std::string& start) {
            return !m_isRelevant || m_isRelevant(pathWithin(name, path), start);
        };
        const auto take = [&](ArchiveEntry entry) {
            const bool isAlone = entry.path.empty();
            m_gathered.isCollection |= !isAlone;
            const std::string entryName = isAlone ? name : pathWithin(name, entry.path);
            const std::string entryPlace = isAlone ? place : isOutermost ? entry.path : pathWithin(place, entry.path);
            if (entry.contents)
                addFile(entryName, entryPlace, Bytes::fromMemory(std::move(*entry.contents)), expansion);
            else
                skipBinary(entryName);
        };
        try {
            unpack(name, bytes, expansion, m_progress, {wants, take, isRelevant});
        } catch (const PastLimit&) {
            m_files.erase(m_files.begin() + static_cast<std::ptrdiff_t>(filesBefore), m_files.end());
            throw;
        } catch (const Error& error) {
            if (isOutermost && m_files.empty())
                throw;
            m_gathered.problems.push_back(error.problem());
        }
        m_gathered.isCollection |= m_files.empty();
    }

    void skipBinary(const std::string& name) {
        // Most likely UTF-16 without a byte-order mark.
        if (hasDataExtension(name) && !m_gathered.isCollection)
            throw Error(Problem{name, 1, notUtf8Message()});
        if (hasDataExtension(name))
            return m_gathered.problems.push_back({name, 1, notUtf8Message()});
        skip(name, m_gathered.isCollection ? Tr::tr("Skipped, since it is a binary file.")
                                           : Tr::tr("This is a binary file. If it is text, save it as UTF-8."));
    }

    void skip(const std::string& name, const QString& reason) {
        if (!m_gathered.isCollection)
            throw Error(Problem{name, 0, reason});
        m_gathered.notes.push_back({name, 0, reason, Impact::NothingLost});
    }

    Progress* m_progress;
    RelevanceTest m_isRelevant;
    std::string m_member;
    Gathered m_gathered;
    std::vector<File> m_files;
    /// The name under which each real folder was read.
    std::map<QString, std::string> m_folders;
};

Gathered gatherFile(const std::string& name, Bytes bytes, Progress* progress, const RelevanceTest& isRelevant,
                    const std::string& member = {}) {
    Gatherer gatherer(progress, isRelevant, member);
    Expansion expansion;
    gatherer.addFile(name, std::string(lastPartOf(name)), std::move(bytes), expansion);
    return std::move(gatherer).finish();
}

/// For a path that leads into an archive, such as `results.zip/h100`. Nothing if it does not.
std::optional<Gathered> gatherMember(const std::string& path, Progress* progress, const RelevanceTest& isRelevant) {
    const std::string archive = fileAround(path);
    if (archive.empty())
        return std::nullopt;
    Bytes bytes = Bytes::fromFile(toQString(archive));
    if (packingOf(bytes.head()) == Packing::None)
        return std::nullopt;
    Gathered gathered = gatherFile(archive, std::move(bytes), progress, isRelevant, path.substr(archive.size() + 1));
    if (gathered.sources.empty() && gathered.problems.empty())
        return std::nullopt;
    return gathered;
}

} // namespace

std::string fileAround(std::string_view path) {
    std::string outer = folderOf(path);
    while (!outer.empty() && !QFileInfo::exists(toQString(outer)))
        outer = folderOf(outer);
    return QFileInfo(toQString(outer)).isFile() ? outer : std::string();
}

Gathered gatherPath(const QString& path, Progress* progress, const RelevanceTest& isRelevant) {
    const bool isStandardInput = path == u"-";
    const std::string name = (isStandardInput ? Tr::tr("standard input") : path).toStdString();
    QFile file(path);
    if (!isStandardInput) {
        const QFileInfo info(path);
        if (std::optional<Gathered> member = info.exists() ? std::nullopt : gatherMember(name, progress, isRelevant))
            return std::move(*member);
        if (!info.exists())
            throw Error(Problem{name, 0,
                                info.isSymLink() ? Tr::tr("The link loops, or points to nothing.")
                                                 : Tr::tr("There is no such file or folder.")});
        if (info.isDir()) {
            Gatherer gatherer(progress, isRelevant);
            gatherer.addFolder(path, {});
            return std::move(gatherer).finish();
        }
        if (info.isFile() && info.isNativePath())
            return gatherFile(name, Bytes::fromFile(path), progress, isRelevant);
    }
    if (!(isStandardInput ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        throw Error(Problem{name, 0, Tr::tr("The file cannot be read: %1.").arg(file.errorString())});
    return gatherBytes(name, drained(file, name, progress), progress, isRelevant);
}

Gathered gatherBytes(const std::string& name, std::string bytes, Progress* progress, const RelevanceTest& isRelevant) {
    return gatherFile(name, Bytes::fromMemory(std::move(bytes)), progress, isRelevant);
}

} // namespace benchlens
