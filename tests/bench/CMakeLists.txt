# The benchmark. tests/bench/run builds and starts it.
find_library(TCOD_LIBRARY tcod)
if(NOT TCOD_LIBRARY)
  message(STATUS "libtcod is not installed, so the benchmark will not be built")
  return()
endif()

# Every file in sections/ is a section of the same name.
file(GLOB sections CONFIGURE_DEPENDS sections/*.c)
set(names routes crowds foresight window) # the main targets come first
foreach(source IN LISTS sections)
  cmake_path(GET source STEM name)
  list(APPEND names ${name})
endforeach()
list(REMOVE_DUPLICATES names)
list(JOIN names ")\nSECTION(" section_list)
file(CONFIGURE OUTPUT sections.inc CONTENT "SECTION(${section_list})\n")

file(GLOB harness CONFIGURE_DEPENDS *.c)
add_test_program(bench app ${harness} ${sections} ../nav/reference.c ../nav/sample_maps.c
                 ../solver/leeway.c ../solver/levels.c ../solver/sloppy_play.c)
target_include_directories(bench PRIVATE . ${PROJECT_SOURCE_DIR}/src/solver ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(bench PRIVATE ${TCOD_LIBRARY})
target_compile_definitions(
  bench PRIVATE _DEFAULT_SOURCE BENCH_GAME="${TIPTOE_BIN_DIR}/tiptoe"
                BENCH_SOURCE="${PROJECT_SOURCE_DIR}" BENCH_DATA="${TIPTOE_DATA_DIR}")
