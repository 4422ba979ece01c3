#include "files.hpp"

#include <fmt/core.h>
#include <stb_image_write.h>

#include <cctype>
#include <cerrno>
#include <fstream>
#include <random>

namespace render {
namespace {

namespace fs = std::filesystem;

// A file beside the target, which takes its place or is removed.
class Draft {
public:
    explicit Draft(const fs::path& output) : asTyped(output.string()) {
        std::error_code error;
        target = fs::weakly_canonical(output, error);
        check(error);
        if (fs::exists(target)) {
            if (!fs::is_regular_file(target)) {
                fail("it is not a regular file");
            }
            check(std::ofstream(target, std::ios::app));
        }
        path = target.parent_path() / fmt::format(".twinoise-{:08x}", std::random_device{}());
        stream.open(path, std::ios::binary);
        check(stream);
    }

    ~Draft() {
        stream.close();
        std::error_code ignored;
        fs::remove(path, ignored);
    }

    void commit(const Bytes& bytes) {
        stream.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
        stream.close();
        check(stream);
        if (fs::exists(target)) {
            fs::permissions(path, fs::status(target).permissions());
        }
        std::error_code error;
        fs::rename(path, target, error);
        check(error);
    }

private:
    std::string asTyped;
    fs::path target;
    fs::path path;
    std::ofstream stream;

    [[noreturn]] void fail(const std::string& reason) const {
        throw std::runtime_error(fmt::format("cannot write {}: {}", asTyped, reason));
    }

    void check(const std::error_code& error) const {
        if (error) {
            fail(error.message());
        }
    }

    void check(const std::ofstream& file) const {
        if (!file) {
            fail(std::generic_category().message(errno));
        }
    }
};

} // namespace

Format formatOf(const fs::path& path) {
    std::string extension = path.extension().string();
    for (char& letter : extension) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    if (extension == ".png") {
        return Format::png;
    }
    if (extension == ".r16" || extension == ".raw") {
        return Format::r16;
    }
    if (extension == ".r32") {
        return Format::r32;
    }
    throw std::invalid_argument(
        fmt::format("'{}' must end in .png, .r16, .raw or .r32", path.string()));
}

Bytes encodePng(const Bytes& pixels, std::size_t width, std::size_t height) {
    Bytes png;
    const auto keep = [](void* context, void* data, int size) {
        const auto* first = static_cast<const std::uint8_t*>(data);
        static_cast<Bytes*>(context)->assign(first, first + size);
    };
    const auto channels = static_cast<int>(pixels.size() / (width * height));
    if (stbi_write_png_to_func(keep, &png, static_cast<int>(width), static_cast<int>(height),
                               channels, pixels.data(), 0) == 0) {
        throw std::runtime_error("not enough memory to make the PNG");
    }
    return png;
}

void checkWritable(const fs::path& path) { const Draft trial(path); }

void save(const fs::path& path, const Bytes& bytes) { Draft(path).commit(bytes); }

} // namespace render
