#include "import_dialog.h"

#include "dialogs.h"
#include "import_preview.h"

#include <QtWidgets>

namespace kekkai {

namespace {

class ImportDialog : public QDialog {
public:
    ImportDialog(QWidget* parent, const TiledMap& map, QString file, ImportChoices choices, Loaded<MapImport> first)
        : QDialog(parent), outcome(std::move(first)), m_map(map), m_file(std::move(file)),
          m_choices(std::move(choices)) {
        setWindowTitle(Tr::tr("Import %1").arg(QFileInfo(m_file).fileName()));
        m_list->setObjectName(QStringLiteral("importList"));
        m_list->setAccessibleName(Tr::tr("Layers and classes"));
        m_list->setHeaderLabels({Tr::tr("Layer or class"), Tr::tr("Contents"), Tr::tr("Becomes"), Tr::tr("Why")});
        m_list->setSelectionMode(QAbstractItemView::NoSelection);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_plain->setObjectName(QStringLiteral("plain"));
        m_plain->setChecked(m_choices.plain);
        const Range scales = headerFields().find("scale")->range;
        m_scale->setObjectName(QStringLiteral("scale"));
        m_scale->setRange(scales.least, scales.most);
        m_scale->setDecimals(4);
        m_scale->setSingleStep(0.125);
        m_scale->setKeyboardTracking(false);
        m_notes->setReadOnly(true);
        m_notes->setObjectName(QStringLiteral("importNotes"));
        m_notes->setAccessibleName(Tr::tr("Notes"));
        m_notes->setMaximumHeight(5 * fontMetrics().lineSpacing());
        m_buttons->button(QDialogButtonBox::Ok)->setText(Tr::tr("Import"));
        layOut();
        connect(m_plain, &QCheckBox::toggled, this, [this](bool plain) { m_choices.plain = plain, importSoon(); });
        connect(m_scale, &QDoubleSpinBox::valueChanged, this,
                [this](double scale) { m_choices.scale = scale, importSoon(); });
        connect(m_buttons, &QDialogButtonBox::accepted, this, [this] { importNow() ? accept() : void(); });
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        present();
        resizeWithinScreen(*this, {1240, 680});
        // As the program starts, its window has no place yet.
        if (!parent->windowHandle() || !parent->windowHandle()->isExposed())
            move(screen()->availableGeometry().center() - rect().center());
        m_buttons->button(QDialogButtonBox::Ok)->setFocus();
    }

    Loaded<MapImport> outcome;

private:
    enum Column { Name, Content, Outcome, Reason };

    void layOut() {
        const auto swatch = [](Color color, const QString& text) {
            return QStringLiteral("<span style='color:%1'>■</span> %2").arg(QColor(color).name(), text);
        };
        auto* legend = new QLabel(QStringList{swatch(ImportPreview::wallColor, Tr::tr("Walls")),
                                              swatch(ImportPreview::zoneColor, Tr::tr("Zones")),
                                              swatch(ImportPreview::startColor, Tr::tr("The player"))}
                                      .join("&emsp;"));
        auto* caption = new QLabel(Tr::tr("Figure size"));
        caption->setBuddy(m_scale);
        auto* settings = new QHBoxLayout;
        settings->addWidget(caption);
        settings->addWidget(m_scale);
        settings->addStretch();
        settings->addWidget(m_plain);
        auto* grid = new QGridLayout(this);
        grid->addWidget(m_list, 0, 0);
        grid->addWidget(m_preview, 0, 1);
        grid->addLayout(settings, 1, 0);
        grid->addWidget(legend, 1, 1, Qt::AlignHCenter);
        grid->addWidget(m_notes, 2, 0, 1, 2);
        grid->addWidget(m_buttons, 3, 0, 1, 2);
        grid->setColumnStretch(0, 6);
        grid->setColumnStretch(1, 5);
    }

    /// Not at once, since the control that asks is then replaced.
    void importSoon() {
        m_isStale = true;
        QTimer::singleShot(0, this, [this] { importNow(); });
    }

    bool importNow() {
        if (!std::exchange(m_isStale, false))
            return m_buttons->button(QDialogButtonBox::Ok)->isEnabled();
        std::optional<QString> fault;
        try {
            outcome = importMap(m_map, m_file, m_choices);
            present();
        } catch (const std::exception& error) {
            fault = causeOf(error);
            m_notes->setPlainText(*fault);
            m_notes->show();
        }
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(!fault);
        return !fault;
    }

    QComboBox* chooserFor(const ImportRow& row) {
        QMap<QString, Becomes>& choices = row.isLayer ? m_choices.layers : m_choices.classes;
        const std::vector<Choice> words = choicesOf(Becomes{});
        auto* box = new QComboBox;
        box->setObjectName((row.isLayer ? "layer " : "class ") + row.name);
        box->setAccessibleName(row.name);
        box->setFocusPolicy(Qt::StrongFocus);
        box->setPlaceholderText(Tr::tr("By class"));
        box->setEnabled(!m_choices.plain && (row.isLayer || !row.name.isEmpty()));
        std::vector<Becomes> options = row.options;
        if (row.verdict && !std::ranges::contains(options, row.verdict->becomes))
            options.push_back(row.verdict->becomes);
        for (const Becomes option : options)
            box->addItem(words[static_cast<int>(option)].label.text(), static_cast<int>(option));
        if (choices.contains(row.name))
            box->addItem(Tr::tr("Guess again"));
        box->setCurrentIndex(row.verdict ? box->findData(static_cast<int>(row.verdict->becomes)) : -1);
        connect(box, &QComboBox::activated, this, [this, box, &choices, name = row.name] {
            const QVariant option = box->currentData();
            if (option == static_cast<int>(Becomes::Player))
                choices.removeIf([](QMap<QString, Becomes>::iterator other) { return *other == Becomes::Player; });
            option.isValid() ? void(choices.insert(name, static_cast<Becomes>(option.toInt())))
                             : void(choices.remove(name));
            importSoon();
        });
        return box;
    }

    void present() {
        const QString focused = focusWidget() ? focusWidget()->objectName() : QString();
        const int scrolled = m_list->verticalScrollBar()->value();
        m_list->clear();
        QTreeWidgetItem* layer = nullptr;
        for (const ImportRow& row : outcome.content.rows) {
            auto* item = row.isLayer ? layer = new QTreeWidgetItem(m_list) : new QTreeWidgetItem(layer);
            item->setText(Name, row.name.left(60).simplified());
            item->setText(Content, row.content());
            item->setText(Reason, row.verdict ? row.verdict->why.text() : QString());
            QComboBox* chooser = chooserFor(row);
            m_list->setItemWidget(item, Outcome, chooser);
            if (chooser->objectName() == focused)
                chooser->setFocus();
        }
        m_list->expandAll();
        for (const int column : {Name, Content, Outcome, Reason})
            m_list->resizeColumnToContents(column);
        m_list->doItemsLayout();
        m_list->verticalScrollBar()->setValue(scrolled);
        const QSignalBlocker quiet(m_scale);
        m_scale->setValue(outcome.content.level.header.scale);
        m_preview->present(outcome.content.level);
        QStringList notes = outcome.warnings;
        if (outcome.content.guessedStart)
            notes.prepend(wordsForGuessedStart(*outcome.content.guessedStart));
        m_notes->setPlainText(notes.join(u'\n'));
        m_notes->setVisible(!notes.empty());
    }

    const TiledMap& m_map;
    QString m_file;
    ImportChoices m_choices;
    bool m_isStale = false;
    QTreeWidget* m_list = new QTreeWidget(this);
    ImportPreview* m_preview = new ImportPreview;
    QDoubleSpinBox* m_scale = new QDoubleSpinBox(this);
    QCheckBox* m_plain = new QCheckBox(Tr::tr("Guess nothing: objects only, and every shape a wall"), this);
    QPlainTextEdit* m_notes = new QPlainTextEdit(this);
    QDialogButtonBox* m_buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
};

} // namespace

bool askHowToImport(QWidget* parent, Loaded<Opened>& loaded, const QString& file, const ImportChoices& choices) {
    Opened& opened = loaded.content;
    ImportDialog dialog(
        parent, *opened.map, file, choices,
        {{std::move(std::get<Level>(opened.content)), opened.rows, opened.guessedStart},
         loaded.warnings.replaceInStrings(QDir::toNativeSeparators(file) + QStringLiteral(": "), QString())});
    if (runDialog(dialog) != QDialog::Accepted)
        return false;
    opened.content = std::move(dialog.outcome.content.level);
    loaded.sources += dialog.outcome.sources;
    loaded.warnings.clear();
    return true;
}

} // namespace kekkai
