#include "decoding.h"

#include <QBuffer>

#include <sndfile.hh>

namespace kekkai {

namespace {

/// libsndfile's view of bytes in memory.
class SoundFile {
public:
    explicit SoundFile(const Asset& asset) {
        m_buffer.setData(asset.bytes);
        m_buffer.open(QIODevice::ReadOnly);
        m_file = SndfileHandle(m_access, &m_buffer);
    }

    SndfileHandle& operator*() { return m_file; }
    std::optional<QString> fault() const {
        constexpr int highestRate = 192'000;
        // What the limit's minutes take at 48 kHz.
        const std::int64_t mostFrames = std::int64_t{limits::musicMinutes} * 60 * std::min(m_file.samplerate(), 48'000);
        if (m_file.error() != 0 || m_file.frames() <= 0 || m_file.samplerate() <= 0 ||
            m_file.samplerate() > highestRate)
            return Tr::tr("The file is damaged.");
        if (m_file.frames() > mostFrames)
            return Tr::tr("The sound is longer than the limit of %1 minutes.")
                .arg(mostFrames / 60 / m_file.samplerate());
        return std::nullopt;
    }

private:
    static QBuffer& bufferOf(void* user) { return *static_cast<QBuffer*>(user); }
    static sf_count_t seek(sf_count_t offset, int whence, void* user) {
        QBuffer& buffer = bufferOf(user);
        const qint64 from = whence == SEEK_SET ? 0 : (whence == SEEK_CUR ? buffer.pos() : buffer.size());
        buffer.seek(std::clamp<qint64>(from + offset, 0, buffer.size()));
        return buffer.pos();
    }

    SF_VIRTUAL_IO m_access{[](void* user) -> sf_count_t { return bufferOf(user).size(); }, seek,
                           [](void* out, sf_count_t count, void* user) -> sf_count_t {
                               return bufferOf(user).read(static_cast<char*>(out), count);
                           },
                           nullptr, [](void* user) -> sf_count_t { return bufferOf(user).pos(); }};
    QBuffer m_buffer;
    SndfileHandle m_file;
};

} // namespace

std::shared_ptr<const Recording> recordingIn(const Asset& asset) {
    SoundFile file(asset);
    if (!asset.isSound() || file.fault())
        return nullptr;
    Recording recording{{}, (*file).samplerate()};
    const auto most = static_cast<size_t>(2 * (*file).frames());
    recording.samples.reserve(most);
    const int channels = (*file).channels();
    constexpr int framesAtOnce = 4096;
    std::vector<float> block(static_cast<size_t>(framesAtOnce) * channels);
    for (sf_count_t frames = 0;
         recording.samples.size() < most && (frames = (*file).readf(block.data(), framesAtOnce)) > 0;)
        for (sf_count_t frame = 0; frame < frames; ++frame)
            for (const int side : {0, std::min(1, channels - 1)})
                recording.samples.push_back(static_cast<std::int16_t>(
                    std::fmin(std::fmax(block[frame * channels + side], -1.0F), 1.0F) * 32767));
    return recording.samples.empty() ? nullptr : std::make_shared<const Recording>(std::move(recording));
}

std::optional<QString> faultInFile(const AssetPtr& asset, Medium medium) {
    if (!asset)
        return Tr::tr("There is no such file.");
    if (!asset->isUsable())
        return asset->fault;
    if (medium != Medium::Music)
        return pictureIn(*asset).image.isNull() ? std::optional(pictureIn(*asset).fault) : std::nullopt;
    return asset->isSound() ? SoundFile(*asset).fault() : Tr::tr("It is a picture, where a sound is needed.");
}

} // namespace kekkai
