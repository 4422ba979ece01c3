#include "../recorder.hpp"

void catalogue::recordFractals(std::vector<Case>& list) {
#include "fractals.inl"
}
