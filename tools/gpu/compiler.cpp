#include "compiler.hpp"

#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>

#include <filesystem>
#include <list>
#include <stdexcept>

namespace gpu {
namespace {

class Includer : public glslang::TShader::Includer {
public:
    explicit Includer(const ShaderFiles& available) : files(available) {}

    IncludeResult* includeLocal(const char* path, const char* /*includer*/,
                                std::size_t /*depth*/) override {
        const auto file = files.find(std::filesystem::path(path).filename().string());
        if (file == files.end()) {
            return nullptr;
        }
        return &opened.emplace_back(file->first, file->second.data(), file->second.size(), nullptr);
    }

    void releaseInclude(IncludeResult* /*result*/) override {}

private:
    const ShaderFiles& files;
    std::list<IncludeResult> opened;
};

} // namespace

Spirv compile(const std::string& source, Language language, const ShaderFiles& files) {
    [[maybe_unused]] static const bool started = glslang::InitializeProcess();
    const bool hlsl = language == Language::hlsl;
    const auto messages = static_cast<EShMessages>(EShMsgSpvRules | EShMsgVulkanRules |
                                                   (hlsl ? EShMsgReadHlsl : EShMsgDefault));
    const char* text = source.c_str();

    glslang::TShader shader(EShLangCompute);
    shader.setStrings(&text, 1);
    shader.setEntryPoint("main");
    shader.setEnvInput(hlsl ? glslang::EShSourceHlsl : glslang::EShSourceGlsl, EShLangCompute,
                       glslang::EShClientVulkan, 100);
    shader.setEnvClient(glslang::EShClientVulkan, glslang::EShTargetVulkan_1_0);
    shader.setEnvTarget(glslang::EShTargetSpv, glslang::EShTargetSpv_1_0);
    Includer includer(files);
    glslang::TProgram program;
    program.addShader(&shader);
    if (!shader.parse(GetDefaultResources(), 450, false, messages, includer) ||
        !program.link(messages)) {
        throw std::runtime_error(std::string("shader does not compile:\n") + shader.getInfoLog() +
                                 program.getInfoLog());
    }
    Spirv spirv;
    glslang::GlslangToSpv(*program.getIntermediate(EShLangCompute), spirv);
    return spirv;
}

} // namespace gpu
