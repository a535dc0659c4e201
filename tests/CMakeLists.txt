find_package(Qt6 6.4 REQUIRED COMPONENTS Network Test)

add_library(spanbench_test_support STATIC
    support/Fixtures.cpp
    support/PostgresServer.cpp
    support/TestRunner.cpp
    support/ScriptedAgents.cpp
    support/ScriptedServer.cpp
    support/SampleRound.cpp
)
compile_by_folder(spanbench_test_support)
target_link_libraries(spanbench_test_support PUBLIC spanbench_commands Qt6::Network Qt6::Test)
set(precompiled <QTest> <QSignalSpy> <QTemporaryDir> <nlohmann/json.hpp>)

# Two executables, as each link and precompiled header costs time; CTest runs each class by itself.
add_executable(core_tests
    cli/AgentsCommandTest.cpp
    cli/CommandsTest.cpp
    cli/RunCommandTest.cpp
    cli/TeamCommandsTest.cpp
    core/AnalysisTest.cpp
    core/ChatClientTest.cpp
    core/CorporaTest.cpp
    core/DamagedRepliesTest.cpp
    core/FormatVersionsTest.cpp
    core/FormatsTest.cpp
    core/ImportTest.cpp
    core/KilledProcessTest.cpp
    core/PacketTest.cpp
    core/PostgresTest.cpp
    core/ProjectTest.cpp
    core/ProvidersTest.cpp
    core/ReplyTest.cpp
    core/ReviewTest.cpp
    core/RunPlanTest.cpp
    core/ScoringTest.cpp
    core/TextTest.cpp
    core/main.cpp
)
target_link_libraries(core_tests PRIVATE spanbench_test_support)
target_precompile_headers(core_tests PRIVATE ${precompiled})

add_executable(ui_tests
    ui/AgentsWindowTest.cpp
    ui/AnalysisWindowTest.cpp
    ui/SpanEditingTest.cpp
    ui/WindowDriver.cpp
    ui/UsabilityTest.cpp
    ui/ImportDialogTest.cpp
    ui/ProjectFileFailureTest.cpp
    ui/OpeningFilesTest.cpp
    ui/PostgresWindowTest.cpp
    ui/RoundWindowTest.cpp
    ui/RunWindowTest.cpp
    ui/main.cpp
)
target_link_libraries(ui_tests PRIVATE spanbench_test_support spanbench_ui)
target_precompile_headers(ui_tests PRIVATE <QtWidgets> ${precompiled})
target_sources(ui_tests PRIVATE bench/Measure.cpp bench/WindowBench.cpp real_model/RealModelRun.cpp)

foreach(program core_tests ui_tests)
    target_compile_definitions(${program} PRIVATE SPANBENCH_PROGRAM="$<TARGET_FILE:spanbench>"
        SPANBENCH_SOURCE="${PROJECT_SOURCE_DIR}")
    add_dependencies(${program} spanbench)
        # More takes longer than it saves. Less would put slow copies of inline functions under the benchmarks.
    target_compile_options(${program} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O1>)
    get_target_property(sources ${program} SOURCES)
    list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
    foreach(source ${sources})
        cmake_path(GET source STEM class)
        add_test(NAME ${class} COMMAND ${program} ${class})
        set_tests_properties(${class} PROPERTIES TIMEOUT 600 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8")
    endforeach()
endforeach()

set_tests_properties(PostgresTest PostgresWindowTest PROPERTIES LABELS postgres)

find_package(Python3 COMPONENTS Interpreter)
if(Python3_FOUND)
    add_test(NAME BioTest COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/taggers/test_bio.py)
endif()

# Always compiled, so that it keeps up with the code.
add_library(fuzz_target OBJECT fuzz/Fuzz.cpp)
target_link_libraries(fuzz_target PUBLIC spanbench_core)
if(SPANBENCH_FUZZ)
    add_executable(fuzz)
    target_link_libraries(fuzz PRIVATE fuzz_target -fsanitize=fuzzer)
endif()
