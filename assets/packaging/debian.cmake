# CPack runs this on the staged files. It puts those of a .deb where and how Debian has them.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
set(doc ${share}/doc/tiptoe)

file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)

file(RENAME ${doc}/LICENSE ${doc}/copyright)
file(READ ${share}/tiptoe/fonts/LICENSE font_licence)
file(APPEND ${doc}/copyright "\nThe fonts in /usr/share/tiptoe/fonts are Lato:\n\n${font_licence}")

file(RENAME ${doc}/CHANGELOG.md ${doc}/changelog)
execute_process(COMMAND gzip -9n ${doc}/changelog ${share}/man/man6/tiptoe.6
                COMMAND_ERROR_IS_FATAL ANY)

# Folders are staged under the packager's umask.
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
