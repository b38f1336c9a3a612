# Tiled maps are tested from the file to the picture, so these programs use both io and view.
file(GLOB programs CONFIGURE_DEPENDS test_*.c)
add_library(tiled_helpers STATIC map_writing.c pictures.c)
target_link_libraries(tiled_helpers PUBLIC tiptoe_io tiptoe_view PkgConfig::CMOCKA)
target_include_directories(tiled_helpers PRIVATE ${PROJECT_SOURCE_DIR}/tests)
foreach(source IN LISTS programs)
  cmake_path(GET source STEM name)
  add_test_program(tiled_${name} io ${source})
  target_link_libraries(tiled_${name} PRIVATE tiled_helpers)
  add_tiptoe_test(tiled/${name} tiled_${name})
endforeach()

# After a change to the art or the enemies, build the target `tilesets` to remake maps/tiled.
add_test_program(cut_tilesets io cut_tilesets.c)
target_link_libraries(cut_tilesets PRIVATE tiptoe_view)
add_custom_target(tilesets COMMAND cut_tilesets ${TIPTOE_DATA_DIR} ${PROJECT_SOURCE_DIR}/maps/tiled)
