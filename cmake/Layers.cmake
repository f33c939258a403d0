# layer(NAME FOLDER [USES layers...] [LIBRARIES libraries...])
#
# Makes one static library of a folder. Others include its headers as "NAME/header.h", through a
# link that is on the include path only of the layers that use it, so an include that points the
# wrong way does not compile. A folder's private.h tests LAYER_<NAME> to keep itself private.
function(layer name folder)
  cmake_parse_arguments(ARG "" "" "USES;LIBRARIES" ${ARGN})
  set(view ${CMAKE_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${view})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${view}/${name} SYMBOLIC)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER sources EXCLUDE REGEX "/main\\.c$")
  list(TRANSFORM ARG_USES PREPEND layer_)
  string(TOUPPER ${name} upper)

  add_library(layer_${name} STATIC ${sources})
  target_include_directories(layer_${name} PUBLIC ${view})
  target_compile_definitions(layer_${name} PRIVATE LAYER_${upper})
  target_link_libraries(layer_${name} PUBLIC ${ARG_USES} PRIVATE ${ARG_LIBRARIES})
endfunction()
