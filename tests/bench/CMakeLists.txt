add_executable(load load.c)
target_link_libraries(load PRIVATE layer_base PkgConfig::libbsd)
