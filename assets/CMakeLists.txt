set(TIPTOE_FONT_DIRS /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts)
foreach(weight Semibold Black)
  find_file(
    TIPTOE_FONT_${weight} Lato-${weight}.ttf
    PATHS ${TIPTOE_FONT_DIRS}
    PATH_SUFFIXES truetype/lato lato lato-fonts TTF
    NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  configure_file(${TIPTOE_FONT_${weight}} ${TIPTOE_DATA_DIR}/fonts/Lato-${weight}.ttf COPYONLY)
endforeach()
find_file(
  TIPTOE_FONT_LICENCE
  NAMES copyright OFL.txt
  PATHS /usr/share/doc/fonts-lato /usr/share/licenses/lato-fonts /usr/share/licenses/ttf-lato
  NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
configure_file(${TIPTOE_FONT_LICENCE} ${TIPTOE_DATA_DIR}/fonts/LICENSE COPYONLY)
