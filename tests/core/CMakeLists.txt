add_catch_program(core
    batch.cpp cellular.cpp chaos.cpp constant_expressions.cpp field_faults.cpp hashes.cpp math.cpp
    ports.cpp positions.cpp smooth.cpp
    support/allocations.cpp support/fields.cpp support/fillers.cpp support/noises.cpp
    support/support.cpp)
target_link_libraries(core-tests PRIVATE Threads::Threads)
# It opens the library's namespace, which the other files must not see.
set_source_files_properties(constant_expressions.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
