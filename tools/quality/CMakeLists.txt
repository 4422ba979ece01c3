pkg_check_modules(fftw REQUIRED IMPORTED_TARGET fftw3f)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
find_path(RANDOM123_INCLUDE_DIR Random123/philox.h REQUIRED)

add_library(quality STATIC
    chaos.cpp hash_scores.cpp hashes.cpp lattice.cpp noises.cpp report.cpp spectrum.cpp stream.cpp)
target_include_directories(quality PUBLIC ..)
target_include_directories(quality SYSTEM PRIVATE ${RANDOM123_INCLUDE_DIR})
target_link_libraries(quality
    PRIVATE twinoise::twinoise fmt::fmt-header-only PkgConfig::fftw PkgConfig::stb)
target_compile_features(quality PUBLIC cxx_std_20)
