include(GNUInstallDirs)
set(docs ${CMAKE_INSTALL_DATADIR}/doc/kekkai)
set(contact "The Kekkai project")

# Debian wants these compressed, with no date in them.
function(kekkai_install_compressed source name destination)
    install(CODE "
        set(file \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${destination}/${name}\")
        file(INSTALL \"${source}\" DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${destination}\" RENAME \"${name}\")
        execute_process(COMMAND gzip -9nf \"\${file}\")")
endfunction()

install(TARGETS kekkai)
install(FILES resources/kekkai.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/kekkai.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/icons/application.svg RENAME kekkai.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES resources/level.schema.json DESTINATION ${CMAKE_INSTALL_DATADIR}/kekkai)
# The manual links to it here.
install(FILES resources/level.schema.json DESTINATION ${docs}/resources)
install(FILES README.md README.ja.md DESTINATION ${docs})
install(DIRECTORY docs DESTINATION ${docs})
kekkai_install_compressed("${PROJECT_SOURCE_DIR}/resources/kekkai.1" kekkai.1 ${CMAKE_INSTALL_MANDIR}/man1)
kekkai_install_compressed("${PROJECT_SOURCE_DIR}/CHANGELOG.md" NEWS ${docs})

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${PROJECT_BINARY_DIR}/changelog"
    "kekkai (${PROJECT_VERSION}) stable; urgency=medium\n\n  * NEWS.gz lists the changes.\n\n -- ${contact} <>  ${date}\n")
kekkai_install_compressed("${PROJECT_BINARY_DIR}/changelog" changelog ${docs})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME kekkai)
set(CPACK_PACKAGE_CONTACT "${contact}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "2D vector level editor with the game built in")
set(CPACK_PACKAGE_DESCRIPTION "Draw walls, ledges and turning stars, play them at once, and prove that the\nlevel can be cleared.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so is not found by looking at the program.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsdl2-2.0-0, qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core, fonts-ipaexfont-gothic | fonts-noto-cjk")
include(CPack)
