# cmake -DTABLE=... -DFOLDER=... -DLIST=... -DOUTPUT=... -P EmbedFiles.cmake
#
# Writes the files that LIST names as a C table. embed() in Layers.cmake runs it.
file(READ ${LIST} names)
set(arrays "#include \"base/embedded.h\"\n\n")
set(table "const struct embedded_file ${TABLE}[] = {\n")
set(index 0)
foreach(name IN LISTS names)
  math(EXPR index "${index} + 1")
  get_filename_component(path ${name} ABSOLUTE BASE_DIR ${FOLDER})
  if(IS_ABSOLUTE ${name})
    get_filename_component(name ${name} NAME)
  endif()
  file(READ ${path} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND arrays "static const unsigned char file${index}[] = {${bytes} 0};\n")
  string(APPEND table "    {\"${name}\", file${index}, sizeof file${index} - 1},\n")
endforeach()
file(WRITE ${OUTPUT} "${arrays}\n${table}    {0},\n};\n")
