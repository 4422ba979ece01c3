// Renders any shader that is built on canvas.glsl.
#include <fmt/core.h>

#include <canvas.hpp>
#include <iostream>
#include <set>

int main(int argc, char** argv) try {
    if (argc != 4 && argc != 5) {
        throw std::invalid_argument("usage: example-draw SHADER.comp WxH FILE.png [SECONDS]");
    }
    canvas::Frame frame = canvas::frameOf(argv[2]);
    if (argc == 5) {
        char* end = nullptr;
        frame.seconds = std::strtof(argv[4], &end);
        if (end == argv[4] || *end != '\0' || !(frame.seconds >= 0.0f && frame.seconds <= 1e6f)) {
            throw std::invalid_argument("SECONDS must be a number from 0 to 1000000");
        }
    }
    const auto device = std::move(gpu::openDevices().front());
    const auto pixels = canvas::draw(*device, argv[1], frame);
    canvas::savePng(argv[3], frame, pixels);

    std::set<int> colours;
    for (const canvas::Pixel& pixel : pixels) {
        colours.insert(pixel.red << 16 | pixel.green << 8 | pixel.blue);
    }
    fmt::print("{}: {} colours, drawn on {}\n", argv[3], colours.size(), device->name());
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
