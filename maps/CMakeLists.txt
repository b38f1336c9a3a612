file(GLOB_RECURSE maps CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     *.txt *.tmx *.tsx *.png)
list(REMOVE_ITEM maps CMakeLists.txt)
file(REMOVE_RECURSE ${TIPTOE_DATA_DIR}/maps)
foreach(map IN LISTS maps)
  configure_file(${map} ${TIPTOE_DATA_DIR}/maps/${map} COPYONLY)
endforeach()
