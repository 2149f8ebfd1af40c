#include "check.h"

namespace kekkai {

void checkFiles(const Scene& scene, std::span<const FileUse> uses, const Assets& files, FaultInFile faultIn,
                Problems& problems) {
    for (const FileUse& use : uses) {
        QStringList names;
        for (const Choice& choice : builtInChoices(use.medium))
            names << choice.key;
        std::optional<QString> fault;
        if (namesAFile({use.path}, use.medium))
            fault = faultIn(files.value(use.path).asset, use.medium);
        else if (!names.contains(use.path, Qt::CaseInsensitive))
            fault = Tr::tr("Give a file's name, or one of %1.").arg(names.join(QStringLiteral(", ")));
        if (fault)
            problems.push_back(
                {Code::MissingFile,
                 Severity::Warning,
                 Tr::later("\"%1\" cannot be used. %2"),
                 use.places.empty() ? scene.start() : scene.parts[use.places.front()].restBounds().centre(),
                 use.places,
                 {},
                 {},
                 {use.path.left(200), *fault}});
    }
}

} // namespace kekkai
