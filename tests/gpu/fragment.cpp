#include "fragment.hpp"

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>
#include <gpu/programs.hpp>

#include <cstring>
#include <stdexcept>

namespace {

constexpr auto width = static_cast<GLsizei>(gpu::textureWidth);

void need(bool succeeded, const std::string& what) {
    if (!succeeded) {
        throw std::runtime_error("EGL: " + what);
    }
}

void attach(GLuint program, GLenum stage, const std::string& source) {
    const GLuint shader = glCreateShader(stage);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = 0;
    std::array<char, 4096> log{};
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    need(compiled != 0, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
}

// Makes one object of a kind and binds it.
GLuint bound(void (*generate)(GLsizei, GLuint*), void (*bind)(GLenum, GLuint), GLenum target) {
    GLuint object = 0;
    generate(1, &object);
    bind(target, object);
    return object;
}

} // namespace

std::vector<void*> fragmentDevices() {
    const auto query =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    std::vector<void*> devices(16);
    EGLint found = 0;
    need(query != nullptr && query(16, devices.data(), &found) == EGL_TRUE && found > 0,
         "no device. Install your GPU's driver, or Mesa: libegl-mesa0 and libgl1-mesa-dri on "
         "Debian");
    devices.resize(static_cast<std::size_t>(found));
    return devices;
}

FragmentRunner::FragmentRunner(void* device, bool embedded, const catalogue::Inputs& inputs)
    : display(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr),
              [](void* open) {
                  eglMakeCurrent(open, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
                  eglTerminate(open);
              }),
      vertexSource(std::string(embedded ? "#version 300 es" : "#version 330 core") +
                   "\nvoid main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 "
                   "? 3 : -1, 0, 1); }"),
      count(inputs.size()) {
    need(eglInitialize(display.get(), nullptr, nullptr) == EGL_TRUE, "cannot open a device");
    eglBindAPI(embedded ? EGL_OPENGL_ES_API : EGL_OPENGL_API);
    const std::array<EGLint, 5> version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION,
                                        embedded ? 0 : 3, EGL_NONE};
    EGLContext context =
        eglCreateContext(display.get(), EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version.data());
    need(eglMakeCurrent(display.get(), EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE &&
             context != EGL_NO_CONTEXT,
         "cannot make a context");
    renderer = std::string(reinterpret_cast<const char*>(glGetString(GL_RENDERER))) + ", " +
               reinterpret_cast<const char*>(glGetString(GL_VERSION));

    std::vector<std::byte> bytes;
    for (const auto part : inputs.bytes()) {
        bytes.insert(bytes.end(), part.begin(), part.end());
    }
    const std::size_t rows = bytes.size() / (4 * gpu::textureWidth) + 1;
    bytes.resize(4 * gpu::textureWidth * rows);
    bound(glGenTextures, glBindTexture, GL_TEXTURE_2D);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R32UI, width, static_cast<GLsizei>(rows), 0, GL_RED_INTEGER,
                 GL_UNSIGNED_INT, bytes.data());

    const GLuint target = bound(glGenRenderbuffers, glBindRenderbuffer, GL_RENDERBUFFER);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA32UI, width, width);
    bound(glGenFramebuffers, glBindFramebuffer, GL_FRAMEBUFFER);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, target);
    GLuint vertices = 0;
    glGenVertexArrays(1, &vertices);
    glBindVertexArray(vertices);
}

catalogue::Words FragmentRunner::run(const catalogue::Case& of, const std::string& source) const {
    const GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, vertexSource);
    attach(program, GL_FRAGMENT_SHADER, source);
    glLinkProgram(program);
    glUseProgram(program);

    const std::size_t stride = 4 * gpu::pixelsPerSample(of);
    const auto rows = static_cast<GLsizei>(count * gpu::pixelsPerSample(of) / gpu::textureWidth);
    const std::array<GLuint, 4> poison{0x7fdead00, 0x7fdead00, 0x7fdead00, 0x7fdead00};
    glClearBufferuiv(GL_COLOR, 0, poison.data());
    glViewport(0, 0, width, rows);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    catalogue::Words pixels(count * stride);
    glReadPixels(0, 0, width, rows, GL_RGBA_INTEGER, GL_UNSIGNED_INT, pixels.data());
    glDeleteProgram(program);
    need(glGetError() == GL_NO_ERROR, "cannot draw " + of.name);

    catalogue::Words results(count * of.words());
    for (std::size_t i = 0; i < count; ++i) {
        std::memcpy(&results[i * of.words()], &pixels[i * stride], 4 * of.words());
    }
    return results;
}
