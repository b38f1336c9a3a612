# What the game needs to be a Windows program: no console, an icon, version data and a manifest.
find_program(ICOTOOL icotool REQUIRED)
set(icon ${CMAKE_CURRENT_BINARY_DIR}/tiptoe.ico)
set(picture ${TIPTOE_ICON_DIR}/tiptoe)
configure_file(tiptoe.rc tiptoe.rc @ONLY)
add_custom_command(
  OUTPUT resources.o
  COMMAND ${ICOTOOL} --create --output ${icon} ${picture}-48.png ${picture}-128.png
          --raw ${picture}-256.png
  COMMAND ${CMAKE_RC_COMPILER} tiptoe.rc resources.o
  DEPENDS atlas ${picture}-256.png ${CMAKE_CURRENT_BINARY_DIR}/tiptoe.rc tiptoe.manifest
  VERBATIM)
add_custom_target(resources DEPENDS resources.o)
add_dependencies(tiptoe resources)

# SDL's own flags ask for -mwindows, and for the WinMain that gives main its arguments in UTF-8.
target_link_libraries(tiptoe PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/resources.o comdlg32)
target_link_options(tiptoe PRIVATE -mwindows -static-libgcc -s
                    LINKER:--gc-sections,--stack,8388608)
