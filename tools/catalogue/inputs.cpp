#include "inputs.hpp"

#include <algorithm>
#include <future>
#include <thread>

namespace catalogue {

Inputs::Inputs(std::size_t count, std::uint64_t first)
    : settings((count + runLength - 1) / runLength) {
    for (uint axis = 0; axis < 4; ++axis) {
        p.at(axis).resize(settings.size() * runLength);
        c.at(axis).resize(settings.size() * runLength);
    }
    moveTo(first);
}

void Inputs::moveTo(std::uint64_t first) {
    inParallel(settings.size(), [&](std::size_t index) {
        settings[index] = settingsAt(first / runLength + index);
        for (uint axis = 0; axis < 4; ++axis) {
            for (std::size_t i = index * runLength; i < (index + 1) * runLength; ++i) {
                p.at(axis)[i] = floatAt(first + i, axis);
                c.at(axis)[i] = intAt(first + i, axis);
            }
        }
    });
}

void Inputs::countFrom(uint first) {
    for (std::size_t i = 0; i < size(); ++i) {
        c[0][i] = static_cast<int>(first + i);
        p[0][i] = std::bit_cast<float>(c[0][i]);
    }
}

Run Inputs::run(std::size_t index) const {
    const auto part = [&](const auto& axis) {
        return std::span(axis).subspan(index * runLength, runLength);
    };
    return {{part(p[0]), part(p[1]), part(p[2]), part(p[3])},
            {part(c[0]), part(c[1]), part(c[2]), part(c[3])},
            settings[index]};
}

std::vector<std::span<const std::byte>> Inputs::bytes() const {
    const auto raw = [](const auto& items) { return std::as_bytes(std::span(items)); };
    return {raw(p[0]), raw(p[1]), raw(p[2]), raw(p[3]),    raw(c[0]),
            raw(c[1]), raw(c[2]), raw(c[3]), raw(settings)};
}

unsigned coreCount() { return std::max(std::thread::hardware_concurrency(), 1u); }

void inParallel(std::size_t count, const std::function<void(std::size_t)>& work) {
    thread_local std::size_t cores = coreCount();
    const std::size_t threads = std::min(cores, count);
    const auto launch = threads == 1 ? std::launch::deferred : std::launch::async;
    std::vector<std::future<void>> tasks;
    for (std::size_t thread = 0; thread < threads; ++thread) {
        tasks.push_back(std::async(launch, [&, thread, share = cores / threads] {
            cores = share;
            for (std::size_t i = count * thread / threads; i < count * (thread + 1) / threads;
                 ++i) {
                work(i);
            }
        }));
    }
    for (auto& task : tasks) {
        task.get();
    }
}

} // namespace catalogue
