#include "pack_form.h"

#include "asset_files.h"
#include "decoding.h"
#include "flag_uses.h"
#include "form_note.h"
#include "retranslate.h"
#include "validation.h"

namespace kekkai {

PackForm::PackForm(Workspace& workspace, std::function<void(PackForm&)> build)
    : m_workspace(workspace), m_build(std::move(build)) {
    (new QVBoxLayout(this))->setContentsMargins({});
}

void PackForm::present() {
    if (std::exchange(m_language, shownLanguage()) != shownLanguage()) {
        m_presenters.clear();
        delete m_sheet;
        m_form = new QFormLayout(m_sheet = new QWidget);
        m_form->setContentsMargins({});
        m_form->setVerticalSpacing(3);
        m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
        m_build(*this);
        layout()->addWidget(m_sheet);
    }
    Pack pack = m_workspace.pack()->pack();
    for (const auto& present : m_presenters)
        present(pack);
}

void PackForm::addRow(Phrase label, QWidget* control) {
    m_form->addRow(label.text(), control);
}

void PackForm::addNote(Phrase text) {
    auto* note = new FormNote;
    note->setText(text.text());
    m_form->addRow(note);
}

QStringList PackForm::flagNames() const {
    QStringList names;
    const std::shared_ptr<const Pack> pack = m_workspace.shownPack();
    for (const Pack::Entry& entry : pack->levels)
        if (entry.level)
            names += flagUsesIn(entry.level->parts()).keys();
    names.removeDuplicates();
    return names;
}

void PackForm::chooseFile(Medium medium, const std::function<void(Pack&, const FileRef&)>& write) {
    PackDocument& document = *m_workspace.pack();
    const QString file = askForArt(this, medium, document.folder());
    if (file.isEmpty())
        return present();
    const std::optional<QString> inside = pathInFolder(document.folder(), file);
    const AssetFile read{readAsset(file), inside ? QFileInfo(file).absoluteFilePath() : QString()};
    if (const auto fault = faultInFile(read.asset, medium)) {
        Q_EMIT m_workspace.statusMessage(Tr::tr("\"%1\" cannot be used. %2").arg(QFileInfo(file).fileName(), *fault));
        return present();
    }
    QString name = inside.value_or(QFileInfo(file).fileName());
    name += name.contains(u'.') ? QString() : u'.' + read.asset->suffixes().front();
    document.edit(Tr::later("Change the Pack"), [&](Pack& pack) { write(pack, {adopt(pack.files, name, read)}); });
}

void PackForm::addRow(const FieldInfo& field, const char* prefix, const Read& read, const Write& write) {
    FieldInfo named = field;
    named.key =
        m_keys.emplace_back(prefix + (field.keyText().left(1).toUpper() + field.keyText().mid(1)).toStdString());
    const auto scrubbed = std::make_shared<std::optional<Value>>();
    FieldLink link;
    link.typing = &m_workspace.typing;
    link.complain = [this](const QString& cause) {
        if (m_workspace.typing.isDryRun())
            return;
        Q_EMIT m_workspace.statusMessage(cause);
        present();
    };
    link.alter = [=, this, &field, complain = link.complain](const FieldLink::Alter& alter, FieldLink::How how) {
        m_workspace.pack()->edit({Tr::later("Change the Pack"), field.label}, [&](Pack& pack) {
            const std::optional<Value> old = read(pack);
            const auto fault = old ? faultIn(field, alter(*old)) : std::nullopt;
            if (fault)
                complain(*fault);
            else if (old && how == FieldLink::How::Preview)
                *scrubbed = alter(*old);
            else if (old)
                write(pack, alter(*old));
        });
        if (!m_workspace.typing.isDryRun())
            present();
    };
    link.endPreview = [this, scrubbed, alter = link.alter](bool kept) {
        const std::optional<Value> value = std::exchange(*scrubbed, std::nullopt);
        value&& kept ? alter([&](const Value& /*old*/) { return *value; }, FieldLink::How::Commit) : present();
    };
    link.done = [this] { m_workspace.typing.commit(); };
    link.flagNames = [this] { return flagNames(); };
    link.chooseFile = [this, write](Medium medium) { chooseFile(medium, write); };
    const FieldEditor editor = makeFieldEditor(named, link);
    if (editor.wide)
        m_form->addRow(editor.label);
    editor.wide ? m_form->addRow(editor.control) : m_form->addRow(editor.label, editor.control);
    m_presenters.emplace_back([=, this, &field](Pack& pack) {
        const std::optional<Value> value = *scrubbed ? *scrubbed : read(pack);
        editor.present(std::array{value.value_or(field.initial)});
        for (QWidget* widget : {editor.label, editor.control})
            m_form->setRowVisible(widget, value && (field.listed != Listed::WhenSet || value != field.initial));
    });
}

} // namespace kekkai
