// Runs fragment shaders through EGL, with no window.
#pragma once

#include <catalogue/catalogue.hpp>

#include <memory>

/// Every EGL device. Throws, saying how to get one, if there is none.
std::vector<void*> fragmentDevices();

/// An OpenGL 3.3 or OpenGL ES 3.0 context, laid out as gpu::fragmentMain describes. Only one may
/// exist at a time. Its objects go with it.
class FragmentRunner {
public:
    FragmentRunner(void* device, bool embedded, const catalogue::Inputs& inputs);

    [[nodiscard]] const std::string& name() const { return renderer; }

    /// Throws with the driver's log if the shader does not compile.
    [[nodiscard]] catalogue::Words run(const catalogue::Case& of, const std::string& source) const;

private:
    std::shared_ptr<void> display;
    std::string renderer;
    std::string vertexSource;
    std::size_t count;
};
