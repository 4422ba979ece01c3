foreach(way IN ITEMS subdirectory fetch install)
    add_test(NAME consumer-${way} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/try.sh ${way})
endforeach()

# Puts game.cpp into the compilation database, for clang-tidy.
add_library(game-for-tidy OBJECT EXCLUDE_FROM_ALL game/game.cpp)
target_link_libraries(game-for-tidy PRIVATE twinoise::twinoise)
