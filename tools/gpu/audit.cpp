#include "audit.hpp"

#include <fmt/core.h>
#include <spirv/unified1/GLSL.std.450.h>
#include <spirv/unified1/spirv.hpp11>

#include <set>
#include <span>

namespace gpu {
namespace {

using spv::Op;
using Operands = std::span<const std::uint32_t>;

class Auditor {
public:
    std::vector<std::string> findings;

    void read(Op op, Operands operands) {
        if (op == Op::OpName) {
            names[operands[0]] = reinterpret_cast<const char*>(&operands[1]);
        } else if (op == Op::OpDecorate &&
                   spv::Decoration{operands[1]} == spv::Decoration::NoContraction) {
            guarded.insert(operands[0]);
        } else if (op == Op::OpConstant && (operands[2] & 0x007fffffu) == 0) {
            powersOfTwo.insert(operands[1]);
        } else if (op == Op::OpFunction) {
            function = names[operands[1]];
        } else if (const char* fault = faultOf(op, operands)) {
            findings.push_back(
                fmt::format("{} in {} (opcode {})", fault, function, static_cast<int>(op)));
        }
    }

private:
    std::map<std::uint32_t, std::string> names;
    std::set<std::uint32_t> guarded;
    std::set<std::uint32_t> powersOfTwo;
    std::string function;

    [[nodiscard]] const char* faultOf(Op op, Operands operands) const {
        static const std::set<Op> inexact{Op::OpFDiv,
                                          Op::OpFRem,
                                          Op::OpFMod,
                                          Op::OpDot,
                                          Op::OpOuterProduct,
                                          Op::OpMatrixTimesScalar,
                                          Op::OpMatrixTimesVector,
                                          Op::OpVectorTimesMatrix,
                                          Op::OpMatrixTimesMatrix,
                                          Op::OpConvertUToF,
                                          Op::OpConvertFToU,
                                          Op::OpFConvert,
                                          Op::OpQuantizeToF16};
        static const std::set<std::uint32_t> exactBuiltIns{
            GLSLstd450FAbs, GLSLstd450SAbs, GLSLstd450Floor, GLSLstd450FMin, GLSLstd450FMax,
            GLSLstd450SMin, GLSLstd450SMax, GLSLstd450UMin,  GLSLstd450UMax};
        switch (op) {
        case Op::OpFMul:
        case Op::OpVectorTimesScalar:
            if (powersOfTwo.contains(operands[2]) || powersOfTwo.contains(operands[3])) {
                return nullptr;
            }
            [[fallthrough]];
        case Op::OpFAdd:
        case Op::OpFSub:
            return guarded.contains(operands[1]) ? nullptr : "unguarded arithmetic";
        case Op::OpExtInst:
            if (operands[3] == GLSLstd450Fma && function.starts_with("twn_fused(")) {
                return nullptr; // its product is exact
            }
            return exactBuiltIns.contains(operands[3]) ? nullptr : "inexact built-in";
        default:
            return inexact.contains(op) ? "inexact instruction" : nullptr;
        }
    }
};

} // namespace

std::vector<std::string> audit(const Spirv& spirv) {
    constexpr std::size_t headerWords = 5;
    Auditor auditor;
    for (std::size_t at = headerWords; at < spirv.size(); at += spirv[at] >> spv::WordCountShift) {
        auditor.read(Op{spirv[at] & spv::OpCodeMask},
                     Operands(spirv).subspan(at + 1, (spirv[at] >> spv::WordCountShift) - 1));
    }
    return auditor.findings;
}

} // namespace gpu
