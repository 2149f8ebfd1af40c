#include "check_pack.h"

namespace kekkai {

namespace {

bool hasWords(const QString& text) {
    return std::ranges::any_of(text, [](QChar c) { return c.isLetter(); });
}

class Proofreader {
public:
    template <class Owner>
    void read(const Owner& owner, std::span<const FieldOf<Owner>> fields, const PackReport::Finding& where) {
        for (const FieldOf<Owner>& field : fields) {
            if (const auto* text = std::get_if<Accessor<Owner, Text>>(&field.accessor))
                read(text->view(owner), where);
            if (const auto* pages = std::get_if<Accessor<Owner, Messages>>(&field.accessor))
                for (const Message& page : pages->view(owner))
                    read(page, where);
        }
    }

    std::vector<PackReport::Finding> findings() const {
        return m_anyEnglish && m_anyJapanese ? m_findings : std::vector<PackReport::Finding>();
    }

private:
    void read(const Text& text, const PackReport::Finding& where) {
        constexpr size_t mostFindings = 200;
        const bool hasEnglish = hasWords(text.en);
        m_anyEnglish = m_anyEnglish || hasEnglish;
        m_anyJapanese = m_anyJapanese || hasWords(text.ja);
        if (!hasWords(text.en + text.ja) || !(hasEnglish ? text.ja : text.en).isEmpty() ||
            m_findings.size() == mostFindings)
            return;
        Problem& problem = m_findings.emplace_back(where).problem;
        problem.code = Code::MissingLanguage;
        problem.phrase = hasEnglish ? Tr::later("\"%1\" has no Japanese.") : Tr::later("\"%1\" has no English.");
        problem.names = QStringList{(hasEnglish ? text.en : text.ja).simplified().left(40)};
    }

    std::vector<PackReport::Finding> m_findings;
    bool m_anyEnglish = false;
    bool m_anyJapanese = false;
};

} // namespace

void checkLanguages(const Pack& pack, std::vector<PackReport::Finding>& findings) {
    Proofreader reader;
    reader.read<Pack>(pack, packFields(), {});
    for (int index = 0; index < std::ssize(pack.endings); ++index)
        reader.read<Pack::Ending>(pack.endings[index], endingFields(),
                                  {{}, Destination{Destination::Kind::Ending, index}});
    for (int index = 0; index < std::ssize(pack.levels); ++index) {
        const Level* level = pack.levels[index].level.get();
        if (!level)
            continue;
        PackReport::Finding where{{}, Destination{Destination::Kind::Level, index}};
        reader.read<Header>(level->header, headerFields(), where);
        for (int place = 0; place < std::ssize(level->actors); ++place) {
            where.problem.at = level->actors[place].position;
            where.problem.actors.assign(1, place);
            reader.read(level->actors[place], level->actors[place].fieldsInUse(), where);
        }
    }
    const std::vector<PackReport::Finding> found = reader.findings();
    findings.insert(findings.end(), found.begin(), found.end());
}

} // namespace kekkai
