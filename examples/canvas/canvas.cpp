#include "canvas.hpp"

#include <stb_image_write.h>

#include <cstring>
#include <fstream>
#include <sstream>

namespace canvas {
namespace {

std::string textOf(const std::filesystem::path& path) {
    std::ostringstream text;
    if (!(text << std::ifstream(path).rdbuf())) {
        throw std::runtime_error("cannot read " + path.string());
    }
    return text.str();
}

} // namespace

Frame frameOf(const std::string& size) {
    Frame frame{0, 0};
    char times = 0;
    std::istringstream text(size);
    text >> frame.width >> times >> frame.height;
    const auto fits = [](int side) { return side >= 1 && side <= 2000; };
    if (!text.eof() || times != 'x' || !fits(frame.width) || !fits(frame.height)) {
        throw std::invalid_argument("'" + size + "' is not a size from 1x1 to 2000x2000");
    }
    return frame;
}

std::span<const std::uint32_t> run(gpu::Device& device, const std::filesystem::path& shader,
                                   std::size_t count, std::size_t wordsEach) {
    gpu::ShaderFiles files = gpu::shippedTwins();
    files["canvas.glsl"] = textOf(CANVAS_DIR "/canvas.glsl");
    const auto program = device.load(gpu::compile(textOf(shader), gpu::Language::glsl, files));
    const std::size_t padded = (count + gpu::groupSize - 1) / gpu::groupSize * gpu::groupSize;
    return device.run(*program, padded, padded * wordsEach).first(count * wordsEach);
}

std::vector<Pixel> draw(gpu::Device& device, const std::filesystem::path& shader,
                        const Frame& frame, std::span<const std::byte> data) {
    device.upload({std::as_bytes(std::span(&frame, 1)), data});
    const auto words = run(device, shader, frame.area(), 1);
    std::vector<Pixel> pixels(words.size());
    std::memcpy(pixels.data(), words.data(), words.size_bytes());
    return pixels;
}

void savePng(const std::filesystem::path& path, const Frame& frame, std::span<const Pixel> pixels) {
    if (path.extension() != ".png") {
        throw std::invalid_argument("'" + path.string() + "' must end in .png");
    }
    std::vector<std::uint8_t> rgb;
    for (const Pixel& pixel : pixels) {
        rgb.insert(rgb.end(), {pixel.red, pixel.green, pixel.blue});
    }
    if (stbi_write_png(path.string().c_str(), frame.width, frame.height, 3, rgb.data(), 0) == 0) {
        throw std::runtime_error("cannot write " + path.string());
    }
}

} // namespace canvas
