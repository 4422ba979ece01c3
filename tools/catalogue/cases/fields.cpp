#include "../recorder.hpp"

void catalogue::recordFields(std::vector<Case>& list) {
#include "fields.inl"
}
