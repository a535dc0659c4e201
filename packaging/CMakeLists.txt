include(GNUInstallDirs)
if(SKBUILD)
    # For `pip install`: a plain program, which finds its libraries where it was linked to them.
    set_target_properties(spanbench PROPERTIES MACOSX_BUNDLE OFF INSTALL_RPATH_USE_LINK_PATH ON)
endif()
install(TARGETS spanbench BUNDLE DESTINATION .)
if(WIN32)
    install(TARGETS spanbenchw)
endif()
install(FILES spanbench.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES spanbench.mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME spanbench.xml)
install(FILES org.spanbench.Spanbench.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ../resources/icons/spanbench.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ../README.md copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/spanbench)
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/spanbench)
install(DIRECTORY ../datasets DESTINATION ${CMAKE_INSTALL_DATADIR}/spanbench)

set(manual ${CMAKE_CURRENT_BINARY_DIR}/spanbench.1.gz)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS spanbench.1)
file(ARCHIVE_CREATE OUTPUT ${manual} PATHS ${CMAKE_CURRENT_SOURCE_DIR}/spanbench.1 FORMAT raw COMPRESSION GZip
    COMPRESSION_LEVEL 9)
install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME spanbench)
set(CPACK_PACKAGE_CONTACT "The Spanbench project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "span annotation and review")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Spanbench shows gold and predicted spans side by side, runs language models
on a dataset, analyses their errors, and lets annotators and a judge settle
their disagreements.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, ca-certificates")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3, qt6-wayland")
include(CPack)
