file(GLOB_RECURSE maps CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     *.txt *.tmx *.tsx *.png)
list(REMOVE_ITEM maps CMakeLists.txt)
file(REMOVE_RECURSE ${TIPTOE_DATA_DIR}/maps)
foreach(map IN LISTS maps)
  configure_file(${map} ${TIPTOE_DATA_DIR}/maps/${map} COPYONLY)
endforeach()

# The replays that the tests win with are the solutions that the pause menu shows.
file(GLOB solutions CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/replays/*.replay)
file(REMOVE_RECURSE ${TIPTOE_DATA_DIR}/solutions)
foreach(solution IN LISTS solutions)
  cmake_path(GET solution FILENAME name)
  configure_file(${solution} ${TIPTOE_DATA_DIR}/solutions/${name} COPYONLY)
endforeach()
