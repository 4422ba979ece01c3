add_library(catalogue STATIC
    cases/fractals.cpp cases/cellular.cpp cases/fields.cpp cases/smooth.cpp cases/hashes.cpp
    catalogue.cpp golden.cpp inputs.cpp result_types.cpp)
target_include_directories(catalogue PUBLIC ..)
target_link_libraries(catalogue PUBLIC twinoise::twinoise Threads::Threads)
set_target_properties(catalogue PROPERTIES UNITY_BUILD_BATCH_SIZE 3) # to use several cores
