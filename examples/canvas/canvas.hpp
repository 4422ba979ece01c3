// What the examples share: running a compute shader over a picture's pixels, and saving it.
#pragma once

#include <filesystem>
#include <gpu/device.hpp>

namespace canvas {

/// A colour, and a byte that the shader may leave for the CPU.
struct Pixel {
    std::uint8_t red, green, blue, tag;
};

/// The head of a shader's input, as canvas.glsl declares it.
struct Frame {
    int width;
    int height;
    float seconds = 0.0f;

    [[nodiscard]] std::size_t index(int x, int y) const {
        const int pixel = y * width + x;
        return static_cast<std::size_t>(pixel);
    }
    [[nodiscard]] std::size_t area() const { return index(0, height); }
};

/// Reads a size such as "960x540". Throws std::invalid_argument for anything else.
Frame frameOf(const std::string& size);

/// Runs a shader file, which may include the twins and canvas.glsl, at least `count` times.
std::span<const std::uint32_t> run(gpu::Device& device, const std::filesystem::path& shader,
                                   std::size_t count, std::size_t wordsEach);

/// Runs a shader that is built on canvas.glsl. The pixels go row by row from the top left.
std::vector<Pixel> draw(gpu::Device& device, const std::filesystem::path& shader,
                        const Frame& frame, std::span<const std::byte> data = {});

void savePng(const std::filesystem::path& path, const Frame& frame, std::span<const Pixel> pixels);

} // namespace canvas
