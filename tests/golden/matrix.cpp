// check.cpp and the catalogue as one file, which tools/matrix compiles in many ways.
#define TWINOISE_LEAN_CATALOGUE

#include <catalogue/cases/cellular.cpp>
#include <catalogue/cases/fields.cpp>
#include <catalogue/cases/fractals.cpp>
#include <catalogue/cases/hashes.cpp>
#include <catalogue/cases/smooth.cpp>
#include <catalogue/catalogue.cpp>
#include <catalogue/golden.cpp>
#include <catalogue/inputs.cpp>
#include <catalogue/result_types.cpp>

#include "check.cpp"
