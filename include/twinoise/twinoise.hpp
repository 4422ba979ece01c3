// All of twinoise but the shader sources, which are in snippets.hpp. A file that needs one topic
// compiles faster with that topic's header.
#pragma once

#include "batch.hpp"
#include "cellular.hpp"
#include "chaos.hpp"
#include "hash.hpp"
#include "math.hpp"
#include "noise.hpp"
#include "ports.hpp"
#include "position.hpp"
#include "scatter.hpp"
#include "warp.hpp"
