add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wmissing-prototypes -Wformat=2
                    $<$<BOOL:${TIPTOE_STRICT}>:-Werror>)
# Clang objects to more of the fields that are left at zero on purpose than GCC does.
add_compile_options($<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-missing-field-initializers>)

# A layer is every source under its folder, and links only what it may use.
function(add_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
  list(FILTER sources EXCLUDE REGEX "/app/(main|platform/host_(${TIPTOE_OTHER_HOSTS}))\\.c$")
  add_library(tiptoe_${name} STATIC ${sources})
  target_include_directories(tiptoe_${name} PUBLIC ${PROJECT_SOURCE_DIR}/include PRIVATE ${name})
  target_link_libraries(tiptoe_${name} PUBLIC ${ARGN})
endfunction()

add_layer(base m)
add_layer(nav tiptoe_base)
add_layer(sim tiptoe_nav)
add_layer(timeline tiptoe_sim)
add_layer(solver tiptoe_sim)
add_layer(editor tiptoe_sim)
add_layer(scenery m)
add_layer(io tiptoe_timeline tiptoe_scenery PkgConfig::GLIB PkgConfig::FORMATS)
add_layer(view tiptoe_timeline tiptoe_scenery PkgConfig::SDL)
# Without these, as on Windows and the web, only the game's own font is used.
if(NOT CMAKE_CROSSCOMPILING)
  pkg_check_modules(SYSTEM_FONTS IMPORTED_TARGET fontconfig fribidi harfbuzz SDL2_ttf>=2.20)
endif()
if(SYSTEM_FONTS_FOUND)
  target_link_libraries(tiptoe_view PUBLIC PkgConfig::SYSTEM_FONTS)
  target_compile_definitions(tiptoe_view PUBLIC TIPTOE_SYSTEM_FONTS)
endif()
add_layer(app tiptoe_solver tiptoe_editor tiptoe_io tiptoe_view)
target_compile_definitions(tiptoe_app PRIVATE TIPTOE_VERSION="${PROJECT_VERSION}")

add_executable(tiptoe app/main.c)
target_include_directories(tiptoe PRIVATE app)
target_link_libraries(tiptoe PRIVATE tiptoe_app)
set_target_properties(tiptoe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${TIPTOE_BIN_DIR})
