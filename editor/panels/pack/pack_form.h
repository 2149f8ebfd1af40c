#pragma once

#include "field_editor.h"
#include "workspace.h"

#include <QFormLayout>

#include <deque>

namespace kekkai {

/// Editors for fields of the open pack, or of a part of it. Their object names are "pack" and then the field's key.
class PackForm : public QWidget {
public:
    /// `build` adds the rows, and again whenever the language changes.
    PackForm(Workspace& workspace, std::function<void(PackForm&)> build);

    /// `find` gives the owner within a pack, or null if it has none now.
    template <class Owner>
    void addRow(const FieldOf<Owner>& field, const std::function<Owner*(Pack&)>& find, const char* prefix = "pack") {
        addRow(
            field, prefix,
            [&field, find](Pack& pack) { return find(pack) ? std::optional(field.get(*find(pack))) : std::nullopt; },
            [&field, find](Pack& pack, const Value& value) { field.set(*find(pack), value); });
    }
    void addRow(Phrase label, QWidget* control);
    void addNote(Phrase text);
    void present();

private:
    using Read = std::function<std::optional<Value>(Pack&)>;
    using Write = std::function<void(Pack&, const Value&)>;

    void addRow(const FieldInfo& field, const char* prefix, const Read& read, const Write& write);
    void chooseFile(Medium medium, const std::function<void(Pack&, const FileRef&)>& write);
    QStringList flagNames() const;

    Workspace& m_workspace;
    std::function<void(PackForm&)> m_build;
    QWidget* m_sheet = nullptr;
    QFormLayout* m_form = nullptr;
    std::optional<Language> m_language;
    std::deque<std::string> m_keys;
    std::vector<std::function<void(Pack&)>> m_presenters;
};

} // namespace kekkai
