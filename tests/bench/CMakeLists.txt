add_executable(load load.c)
target_link_libraries(load PRIVATE layer_base PkgConfig::libbsd)

add_executable(rolls rolls.c)
target_link_libraries(rolls PRIVATE layers PkgConfig::libbsd)
