# CPack runs this on the staged files. It puts those of a .deb where and how Debian has them.
if(NOT CPACK_GENERATOR STREQUAL DEB)
  return()
endif()
set(usr ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
set(share ${usr}/share)
set(doc ${share}/doc/tiptoe)

# The link is for scripts, whose PATH often lacks /usr/games.
file(MAKE_DIRECTORY ${usr}/games)
file(RENAME ${usr}/bin/tiptoe ${usr}/games/tiptoe)
file(CREATE_LINK ../games/tiptoe ${usr}/bin/tiptoe SYMBOLIC)

file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)

file(RENAME ${doc}/LICENSE ${doc}/copyright)
file(READ ${share}/tiptoe/fonts/LICENSE font_licence)
file(APPEND ${doc}/copyright "\nThe fonts in /usr/share/tiptoe/fonts are Lato:\n\n${font_licence}")

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${doc}/changelog
     "tiptoe (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
     "  * CHANGELOG.md says what is new.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")
execute_process(COMMAND gzip -9n ${doc}/changelog ${share}/man/man6/tiptoe.6
                COMMAND_ERROR_IS_FATAL ANY)

# Folders are staged under the packager's umask.
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)
