# How test code is compiled, and how CTest learns of the tests.

find_package(Python3 COMPONENTS Interpreter)

set(moc_folder ${CMAKE_CURRENT_BINARY_DIR}/moc)
file(MAKE_DIRECTORY ${moc_folder})
# Part of `all`, as clang-tidy needs the .moc files even of the programs that are not.
add_custom_target(test_mocs ALL)

# A source that declares a test class ends by including its own .moc. AUTOMOC would have moc read every header of Qt
# for each; a test class needs none of them.
function(compile_as_test target)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "(Test|Bench|Run)\\.cpp$")
    foreach(source ${sources})
        cmake_path(GET source STEM class)
        add_custom_command(OUTPUT ${moc_folder}/${class}.moc DEPENDS ${source}
            COMMAND Qt6::moc ${CMAKE_CURRENT_SOURCE_DIR}/${source} -o ${moc_folder}/${class}.moc)
        target_sources(test_mocs PRIVATE ${moc_folder}/${class}.moc)
    endforeach()
    add_dependencies(${target} test_mocs)
    set_target_properties(${target} PROPERTIES AUTOMOC OFF)
    target_include_directories(${target} SYSTEM PRIVATE ${moc_folder})
    target_compile_definitions(${target} PRIVATE
        SPANBENCH_PROGRAM="$<TARGET_FILE:spanbench>" SPANBENCH_SOURCE="${PROJECT_SOURCE_DIR}")
    target_link_libraries(${target} PUBLIC spanbench_commands Qt6::Network Qt6::Test)
    # That leaves so few units that a precompiled header would cost more than it saved.
    compile_by_folder(${target})
endfunction()

function(compile_unoptimised target)
    target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
endfunction()

# Each test function of the program becomes a test of CTest's, named Class.function.
function(add_test_program program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES;SOURCES")
    add_executable(${program} ${arg_SOURCES})
    compile_as_test(${program})
    compile_unoptimised(${program})
    target_link_libraries(${program} PRIVATE spanbench_test_support ${arg_LIBRARIES})
    # The linker keeps the first copy of an inline function that it meets. Objects that are named so come before the
    # program's own, so the code under test keeps its optimised copies.
    foreach(library ${arg_LIBRARIES})
        target_sources(${program} PRIVATE $<TARGET_OBJECTS:${library}>)
    endforeach()
    add_dependencies(${program} spanbench)

    set(script ${CMAKE_CURRENT_BINARY_DIR}/${program}.cmake)
    file(GENERATE OUTPUT ${script} CONTENT "set(cmake \"${CMAKE_COMMAND}\")
set(program \"$<TARGET_FILE:${program}>\")
include(\"${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ListTests.cmake\")
")
    set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${script})
endfunction()

# Further arguments go to the script.
function(add_python_test name script)
    if(Python3_FOUND)
        add_test(NAME ${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
    else()
        add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "Python is not installed")
        set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "not installed")
    endif()
endfunction()
