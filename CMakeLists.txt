cmake_minimum_required(VERSION 3.22)
project(Spanbench VERSION 0.1.0 LANGUAGES CXX)

option(SPANBENCH_WERROR "Treat compiler warnings as errors" OFF)
option(SPANBENCH_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SPANBENCH_UNITY "Compile each folder as one unit" ON)
option(SPANBENCH_TESTS "Build the tests" ON)
option(SPANBENCH_FUZZ "Link the fuzzer; tests/fuzz/run.sh sets the flags that it needs" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

if(SPANBENCH_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without this sloppiness ccache refuses every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Svg Widgets)
find_package(Qt6Keychain REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(simdjson REQUIRED)
find_package(CLI11 REQUIRED)
find_package(CURL REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(LibArchive REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(libpq REQUIRED IMPORTED_TARGET libpq)

add_library(spanbench_options INTERFACE)
target_include_directories(spanbench_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(spanbench_options INTERFACE
    QT_NO_CAST_FROM_ASCII QT_NO_CAST_TO_ASCII SPANBENCH_VERSION="${PROJECT_VERSION}")
if(NOT MSVC)
    target_compile_options(spanbench_options INTERFACE
        -Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${SPANBENCH_WERROR}>:-Werror>)
endif()

# Most of the compiler's time goes to headers, so each folder is one unit. Its files' private names must differ.
function(compile_by_folder target)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "^[^/$].*\\.cpp$")
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "in/${folder}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${SPANBENCH_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# Builds resources/translations/spanbench_LANGUAGE.ts into the target, as :/translations/spanbench_LANGUAGE.qm.
find_program(LRELEASE NAMES lrelease-qt6 lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
function(add_catalogue target language)
    set(catalogue ${PROJECT_SOURCE_DIR}/resources/translations/spanbench_${language}.ts)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/spanbench_${language}.qm)
    add_custom_command(OUTPUT ${compiled} DEPENDS ${catalogue} COMMAND ${LRELEASE} -silent ${catalogue} -qm ${compiled})
    qt_add_resources(${target} catalogue_${language} PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
        FILES ${compiled})
endfunction()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)
if(SPANBENCH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
