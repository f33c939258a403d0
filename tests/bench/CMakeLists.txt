add_executable(load load.c crowd.c)
target_link_libraries(load PRIVATE layer_base)

add_executable(floor floor.c)
target_link_libraries(floor PRIVATE layer_base)

add_executable(rolls rolls.c)
target_link_libraries(rolls PRIVATE layers PkgConfig::libbsd)

add_library(slow_sync MODULE slow_sync.c)
