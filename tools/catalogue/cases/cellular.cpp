#include "../recorder.hpp"

void catalogue::recordCellular(std::vector<Case>& list) {
#include "cellular.inl"
}
