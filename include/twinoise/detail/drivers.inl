// The batch drivers, each after what it builds on.

#include "memory.inl"
#include "prepare.inl"

#include "evaluate.inl"

#include "points.inl"
#include "sweeps.inl"

#include "sweeper.inl"
