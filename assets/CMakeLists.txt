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

# The art is text, which a small tool packs into a picture, its index and the application's icons.
if(CMAKE_CROSSCOMPILING)
  find_program(TIPTOE_PACK_ART pack_art REQUIRED) # as built for the machine that is building
  add_executable(pack_art IMPORTED)
  set_target_properties(pack_art PROPERTIES IMPORTED_LOCATION ${TIPTOE_PACK_ART})
else()
  add_executable(pack_art tool/pack_art.c tool/art_source.c)
  target_link_libraries(pack_art PRIVATE PkgConfig::SDL PkgConfig::GLIB)
  target_compile_options(pack_art PRIVATE $<TARGET_PROPERTY:tiptoe_view,COMPILE_OPTIONS>)
endif()

set(palette ${CMAKE_CURRENT_SOURCE_DIR}/art/palette.txt)
file(GLOB_RECURSE sheets CONFIGURE_DEPENDS art/*.art)
add_custom_command(
  OUTPUT ${TIPTOE_DATA_DIR}/atlas.png ${TIPTOE_DATA_DIR}/atlas.txt ${TIPTOE_ICON_DIR}/tiptoe-48.png
         ${TIPTOE_ICON_DIR}/tiptoe-128.png ${TIPTOE_ICON_DIR}/tiptoe-256.png
  COMMAND ${CMAKE_COMMAND} -E make_directory ${TIPTOE_DATA_DIR} ${TIPTOE_ICON_DIR}
  COMMAND pack_art ${TIPTOE_DATA_DIR} ${TIPTOE_ICON_DIR} ${palette} ${sheets}
  DEPENDS pack_art ${palette} ${sheets}
  COMMENT "Packing the atlas"
  VERBATIM)
add_custom_target(atlas ALL DEPENDS ${TIPTOE_DATA_DIR}/atlas.png)
# So that the game, or any test that draws, brings its data when it is built alone.
add_dependencies(tiptoe_view atlas)
