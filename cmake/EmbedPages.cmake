# cmake -DFOLDER=... -DOUTPUT=... -P EmbedPages.cmake
#
# Writes the web pages as a C table, so that the server has a fixed list and opens no file for one.
file(GLOB names RELATIVE ${FOLDER} ${FOLDER}/*.html ${FOLDER}/*.css ${FOLDER}/*.js ${FOLDER}/*.svg)
set(arrays "#include \"web/private.h\"\n\n")
set(table "const struct page pages[] = {\n")
foreach(name ${names})
  string(MAKE_C_IDENTIFIER "page_${name}" array)
  file(READ ${FOLDER}/${name} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(APPEND arrays "static const unsigned char ${array}[] = {${bytes} 0};\n")
  string(APPEND table "    {\"${name}\", ${array}, sizeof ${array} - 1},\n")
endforeach()
file(WRITE ${OUTPUT} "${arrays}\n${table}    {0},\n};\n")
