#include "device.hpp"

#include <fmt/core.h>
#include <vulkan/vulkan_raii.hpp>

#include <algorithm>
#include <array>
#include <optional>

namespace gpu {

struct Program {
    vk::raii::Pipeline pipeline;
};

namespace {

constexpr const char* noDevice =
    "no Vulkan device found. Install your GPU's Vulkan driver, or a software one: "
    "mesa-vulkan-drivers on Debian, Ubuntu and Fedora, vulkan-swrast on Arch, MoltenVK on macOS";
constexpr std::uint32_t poison = 0x7fdead00; // a NaN, which no float result may be
constexpr std::uint64_t timeoutNanoseconds = 300'000'000'000;

bool offers(const std::vector<vk::ExtensionProperties>& extensions, std::string_view name) {
    return std::ranges::any_of(
        extensions, [&](const auto& offered) { return name == offered.extensionName.data(); });
}

// The first queue family that can compute, or the number of families.
std::uint32_t computeFamily(const vk::raii::PhysicalDevice& physical) {
    const auto families = physical.getQueueFamilyProperties();
    const auto found = std::ranges::find_if(families, [](const auto& family) {
        return bool(family.queueFlags & vk::QueueFlagBits::eCompute);
    });
    return static_cast<std::uint32_t>(found - families.begin());
}

struct Instance {
    vk::raii::Context context;
    vk::raii::Instance instance = nullptr;
    vk::raii::DebugUtilsMessengerEXT messenger = nullptr;

    explicit Instance(std::vector<std::string>* messages) {
        const vk::ApplicationInfo application("twinoise", 1, nullptr, 0, VK_API_VERSION_1_2);
        std::vector<const char*> layers;
        std::vector<const char*> extensions;
        vk::InstanceCreateFlags flags;
        // Without this, the loader hides drivers such as MoltenVK.
        if (offers(context.enumerateInstanceExtensionProperties(),
                   VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME)) {
            extensions.push_back(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME);
            flags = vk::InstanceCreateFlagBits::eEnumeratePortabilityKHR;
        }
        if (messages != nullptr) {
            layers.push_back("VK_LAYER_KHRONOS_validation");
            extensions.push_back(VK_EXT_DEBUG_UTILS_EXTENSION_NAME);
        }
        instance = context.createInstance({flags, &application, layers, extensions});
        if (messages != nullptr) {
            using Severity = vk::DebugUtilsMessageSeverityFlagBitsEXT;
            const auto note = [](auto, auto, const auto* data, void* list) -> VkBool32 {
                static_cast<std::vector<std::string>*>(list)->emplace_back(data->pMessage);
                return VK_FALSE;
            };
            vk::DebugUtilsMessengerCreateInfoEXT info(
                {}, Severity::eWarning | Severity::eError,
                vk::DebugUtilsMessageTypeFlagBitsEXT::eValidation, nullptr, messages);
            info.pfnUserCallback = note;
            messenger = instance.createDebugUtilsMessengerEXT(info);
        }
    }
};

struct MappedBuffer {
    vk::raii::DeviceMemory memory = nullptr;
    vk::raii::Buffer buffer = nullptr;
    void* data = nullptr;
    std::size_t size = 0;
};

class VulkanDevice : public Device {
public:
    VulkanDevice(std::shared_ptr<Instance> owner, vk::raii::PhysicalDevice chosen)
        : instance(std::move(owner)), physical(std::move(chosen)) {
        reserve(0, 4);
    }

    [[nodiscard]] std::string name() const override { return properties.deviceName.data(); }
    [[nodiscard]] bool isSoftware() const override {
        return properties.deviceType == vk::PhysicalDeviceType::eCpu;
    }

    [[nodiscard]] std::string driver() const override {
        if (properties.apiVersion < VK_API_VERSION_1_2) {
            return fmt::format("driver {:#x}", properties.driverVersion);
        }
        const auto about =
            physical
                .getProperties2<vk::PhysicalDeviceProperties2, vk::PhysicalDeviceDriverProperties>()
                .get<vk::PhysicalDeviceDriverProperties>();
        return fmt::format("{} {}", about.driverName.data(), about.driverInfo.data());
    }

    std::shared_ptr<Program> load(const Spirv& spirv) override {
        const auto shader = device.createShaderModule({{}, spirv});
        const vk::ComputePipelineCreateInfo info(
            {}, {{}, vk::ShaderStageFlagBits::eCompute, *shader, "main"}, *pipelineLayout);
        return std::make_shared<Program>(Program{device.createComputePipeline(nullptr, info)});
    }

    void upload(const std::vector<std::span<const std::byte>>& parts) override {
        std::size_t size = 0;
        for (const auto part : parts) {
            size += part.size();
        }
        auto* to = static_cast<std::byte*>(reserve(0, size));
        for (const auto part : parts) {
            to = std::ranges::copy(part, to).out;
        }
    }

    std::span<const std::uint32_t> run(const Program& program, std::size_t invocations,
                                       std::size_t outputWords) override {
        const std::size_t groups = invocations / groupSize;
        if (invocations % groupSize != 0 ||
            groups > properties.limits.maxComputeWorkGroupCount[0]) {
            throw std::length_error(
                fmt::format("{} cannot run {} invocations at once", name(), invocations));
        }
        const std::span output(static_cast<std::uint32_t*>(reserve(1, 4 * outputWords)),
                               outputWords);
        std::ranges::fill(output, poison);
        record(program, static_cast<std::uint32_t>(groups));
        const auto done = device.createFence({});
        device.getQueue(family, 0).submit(vk::SubmitInfo({}, {}, *commands), *done);
        if (device.waitForFences(*done, VK_TRUE, timeoutNanoseconds) != vk::Result::eSuccess) {
            // Its resources are still in use, so they must not be destroyed by unwinding.
            fmt::print(stderr, "{} did not finish a shader in five minutes\n", name());
            std::_Exit(EXIT_FAILURE);
        }
        return output;
    }

    [[nodiscard]] double lastSeconds() const override {
        if (timestampBits == 0) {
            throw std::runtime_error(name() + " has no timestamps");
        }
        const auto ticks =
            timestamps
                .getResults<std::uint64_t>(
                    0, 2, 16, 8, vk::QueryResultFlagBits::e64 | vk::QueryResultFlagBits::eWait)
                .second;
        const std::uint64_t elapsed = (ticks[1] - ticks[0]) & (UINT64_MAX >> (64 - timestampBits));
        return static_cast<double>(elapsed) * double{properties.limits.timestampPeriod} * 1e-9;
    }

private:
    static constexpr auto storage = vk::DescriptorType::eStorageBuffer;
    static constexpr auto compute = vk::ShaderStageFlagBits::eCompute;
    static constexpr vk::DescriptorPoolSize poolSize{storage, 2};
    static constexpr std::array bindings{vk::DescriptorSetLayoutBinding(0, storage, 1, compute),
                                         vk::DescriptorSetLayoutBinding(1, storage, 1, compute)};

    std::shared_ptr<Instance> instance;
    vk::raii::PhysicalDevice physical;
    vk::PhysicalDeviceProperties properties = physical.getProperties();
    std::uint32_t family = computeFamily(physical);
    std::uint32_t timestampBits = physical.getQueueFamilyProperties()[family].timestampValidBits;
    vk::raii::Device device = createDevice();
    vk::raii::DescriptorSetLayout setLayout = device.createDescriptorSetLayout({{}, bindings});
    vk::raii::PipelineLayout pipelineLayout = device.createPipelineLayout({{}, *setLayout});
    vk::raii::DescriptorPool descriptorPool = device.createDescriptorPool(
        {vk::DescriptorPoolCreateFlagBits::eFreeDescriptorSet, 1, poolSize});
    vk::raii::DescriptorSet descriptors =
        std::move(device.allocateDescriptorSets({*descriptorPool, *setLayout})[0]);
    vk::raii::CommandPool commandPool =
        device.createCommandPool({vk::CommandPoolCreateFlagBits::eResetCommandBuffer, family});
    vk::raii::CommandBuffer commands = std::move(
        device.allocateCommandBuffers({*commandPool, vk::CommandBufferLevel::ePrimary, 1})[0]);
    vk::raii::QueryPool timestamps = device.createQueryPool({{}, vk::QueryType::eTimestamp, 2});
    std::array<std::optional<MappedBuffer>, 2> buffers;

    [[nodiscard]] vk::raii::Device createDevice() const {
        const float priority = 1.0f;
        const vk::DeviceQueueCreateInfo queue({}, family, 1, &priority);
        std::vector<const char*> extensions;
        // The specification requires this one wherever it is offered.
        if (const char* subset = "VK_KHR_portability_subset";
            offers(physical.enumerateDeviceExtensionProperties(), subset)) {
            extensions.push_back(subset);
        }
        return physical.createDevice({{}, queue, {}, extensions});
    }

    // Every buffer can have coherent host memory. Cached memory is much faster to read back.
    [[nodiscard]] std::uint32_t memoryType(std::uint32_t allowed) const {
        using Flag = vk::MemoryPropertyFlagBits;
        const auto memory = physical.getMemoryProperties();
        const auto coherent = Flag::eHostVisible | Flag::eHostCoherent;
        for (const auto wanted : {coherent | Flag::eHostCached, coherent}) {
            for (std::uint32_t type = 0; type < memory.memoryTypeCount; ++type) {
                if (((allowed >> type) & 1) != 0 &&
                    (memory.memoryTypes[type].propertyFlags & wanted) == wanted) {
                    return type;
                }
            }
        }
        throw std::runtime_error(name() + " has no memory that the host can see");
    }

    void* reserve(std::uint32_t binding, std::size_t size) {
        auto& slot = buffers.at(binding);
        if (slot && size <= slot->size) {
            return slot->data;
        }
        if (size == 0 || size > properties.limits.maxStorageBufferRange) {
            throw std::length_error(
                fmt::format("{} cannot bind a buffer of {} bytes", name(), size));
        }
        MappedBuffer made;
        made.buffer = device.createBuffer({{}, size, vk::BufferUsageFlagBits::eStorageBuffer});
        const auto needs = made.buffer.getMemoryRequirements();
        made.memory = device.allocateMemory({needs.size, memoryType(needs.memoryTypeBits)});
        made.buffer.bindMemory(*made.memory, 0);
        made.data = made.memory.mapMemory(0, size);
        made.size = size;
        const vk::DescriptorBufferInfo range(*made.buffer, 0, size);
        device.updateDescriptorSets(
            vk::WriteDescriptorSet(*descriptors, binding, 0, storage, {}, range), {});
        return slot.emplace(std::move(made)).data;
    }

    void record(const Program& program, std::uint32_t groups) const {
        using Stage = vk::PipelineStageFlagBits;
        commands.begin({vk::CommandBufferUsageFlagBits::eOneTimeSubmit});
        commands.bindPipeline(vk::PipelineBindPoint::eCompute, *program.pipeline);
        commands.bindDescriptorSets(vk::PipelineBindPoint::eCompute, *pipelineLayout, 0,
                                    *descriptors, {});
        if (timestampBits != 0) {
            commands.resetQueryPool(*timestamps, 0, 2);
            commands.writeTimestamp(Stage::eTopOfPipe, *timestamps, 0);
        }
        commands.dispatch(groups, 1, 1);
        if (timestampBits != 0) {
            commands.writeTimestamp(Stage::eBottomOfPipe, *timestamps, 1);
        }
        const vk::MemoryBarrier toHost(vk::AccessFlagBits::eShaderWrite,
                                       vk::AccessFlagBits::eHostRead |
                                           vk::AccessFlagBits::eHostWrite);
        commands.pipelineBarrier(Stage::eComputeShader, Stage::eHost, {}, toHost, {}, {});
        commands.end();
    }
};

} // namespace

Devices openDevices(std::vector<std::string>* validationMessages) {
    std::shared_ptr<Instance> instance;
    std::vector<vk::raii::PhysicalDevice> found;
    try {
        instance = std::make_shared<Instance>(validationMessages);
        found = instance->instance.enumeratePhysicalDevices();
    } catch (const vk::LayerNotPresentError&) {
        throw std::runtime_error("the Vulkan validation layer is missing. Install "
                                 "vulkan-validationlayers or the Vulkan SDK");
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("{} ({})", noDevice, error.what()));
    }
    Devices devices;
    for (auto& physical : found) {
        if (computeFamily(physical) < physical.getQueueFamilyProperties().size()) {
            devices.push_back(std::make_unique<VulkanDevice>(instance, std::move(physical)));
        }
    }
    if (devices.empty()) {
        throw std::runtime_error(noDevice);
    }
    std::stable_partition(devices.begin(), devices.end(),
                          [](const auto& device) { return !device->isSoftware(); });
    return devices;
}

} // namespace gpu
