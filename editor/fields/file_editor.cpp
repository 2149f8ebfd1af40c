#include "dialogs.h"
#include "field_editor.h"
#include "styling.h"

#include <QComboBox>

namespace kekkai {

QString askForArt(QWidget* parent, Medium medium, const std::optional<QDir>& folder) {
    const bool music = medium == Medium::Music;
    return askOpenPath(
        parent, music ? Tr::tr("Choose the Music") : Tr::tr("Choose a Picture"), folder.value_or(QDir::home()).path(),
        (music ? Tr::tr("Sounds (*.ogg *.mp3 *.wav *.flac)") : Tr::tr("Pictures (*.png *.jpg *.jpeg *.svg)")) +
            QStringLiteral(";;") + Tr::tr("All files (*)"));
}

/// A list: none, what is built in, the file that it has, and another file.
FieldEditor makeFileEditor(const FieldInfo& field, const FieldLink& link) {
    auto* box = new QComboBox;
    box->setObjectName(field.keyText());
    box->setAccessibleName(field.label.text());
    box->setPlaceholderText(Tr::tr("Mixed"));
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    box->addItem(field.medium == Medium::Music ? Tr::tr("The theme's")
                                               : (field.medium == Medium::Texture ? Tr::tr("Default") : Tr::tr("None")),
                 QString());
    for (const Choice& choice : builtInChoices(field.medium))
        box->addItem(choice.label.text(), QString::fromLatin1(choice.key));
    const int fixed = box->count();
    box->addItem(Tr::tr("A File…"));
    QObject::connect(box, &QComboBox::activated, box, [=, medium = field.medium](int index) {
        // The row may be rebuilt while the dialog is open, and `link` with it.
        const FieldLink kept = link; // NOLINT(performance-unnecessary-copy-initialization)
        index + 1 == box->count() ? kept.chooseFile(medium) : kept.set(FileRef{box->itemData(index).toString()});
    });
    return {nullptr, box, false, [=](Values values) {
                const QString path = std::get<FileRef>(values.front()).path;
                if (box->count() > fixed + 1 && box->itemData(fixed) != path)
                    box->removeItem(fixed);
                if (!path.isEmpty() && box->findData(path) < 0)
                    box->insertItem(fixed, path.left(200), path);
                box->setCurrentIndex(values.size() > 1 ? -1 : (path.isEmpty() ? 0 : box->findData(path)));
            }};
}

} // namespace kekkai
