#include "../recorder.hpp"

void catalogue::recordHashes(std::vector<Case>& list) {
#include "hashes.inl"
}
