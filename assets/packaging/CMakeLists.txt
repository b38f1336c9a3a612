# What `cmake --install` copies, and the packages that `cpack` makes of it.
include(GNUInstallDirs)

# The game looks for its data from where it stands, so the data follows BINDIR and not DATADIR.
cmake_path(SET data NORMALIZE ${CMAKE_INSTALL_BINDIR}/../share/tiptoe)
install(TARGETS tiptoe)
install(DIRECTORY ${TIPTOE_DATA_DIR}/ DESTINATION ${data})

set(share ${CMAKE_INSTALL_DATAROOTDIR})
install(FILES tiptoe.desktop DESTINATION ${share}/applications)
install(FILES example.tiptoe.Tiptoe.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES tiptoe.mime.xml DESTINATION ${share}/mime/packages RENAME tiptoe.xml)
foreach(side 48 128 256)
  install(FILES ${TIPTOE_ICON_DIR}/tiptoe-${side}.png
          DESTINATION ${share}/icons/hicolor/${side}x${side}/apps RENAME tiptoe.png)
endforeach()

install(FILES completion/tiptoe.bash DESTINATION ${share}/bash-completion/completions RENAME tiptoe)
install(FILES completion/tiptoe.zsh DESTINATION ${share}/zsh/site-functions RENAME _tiptoe)
install(FILES completion/tiptoe.fish DESTINATION ${share}/fish/vendor_completions.d)

install(FILES tiptoe.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/CHANGELOG.md TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ TYPE DOC FILES_MATCHING REGEX "\\.(md|png|gif|svg)$")

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
# Debian wants an address. Tiptoe has no domain, so this one stands under the reserved "example".
if(NOT CPACK_PACKAGE_CONTACT MATCHES "@")
  set(CPACK_PACKAGE_CONTACT "The Tiptoe authors <authors@tiptoe.example>")
endif()
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "stealth game in which you can see the future")
set(CPACK_PACKAGE_FILE_NAME tiptoe-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION
    "Take every gem and reach the exit without being caught. Pointing at a tile
shows what walking there would lead to, and time can be turned back.
A path lab shows how the hero and the enemies find their way.")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS tiled)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "^${PROJECT_SOURCE_DIR}/build(-[^/]*)?/")
include(CPack)
