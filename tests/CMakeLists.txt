pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

file(GLOB unit_tests CONFIGURE_DEPENDS unit/*_test.c)
foreach(source ${unit_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE layers PkgConfig::cmocka)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endforeach()

target_compile_definitions(dip_test PRIVATE STOCK_AREAS="${PROJECT_SOURCE_DIR}/areas")
target_sources(object_test PRIVATE unit/fake_disk.c)
target_sources(store_test PRIVATE unit/fake_disk.c)

add_subdirectory(bench)
add_subdirectory(fuzz)
