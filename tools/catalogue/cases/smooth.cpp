#include "../recorder.hpp"

void catalogue::recordSmooth(std::vector<Case>& list) {
#include "smooth.inl"
}
