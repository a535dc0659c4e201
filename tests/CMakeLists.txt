find_package(Qt6 6.4 REQUIRED COMPONENTS Network Test)
include(TestPrograms.cmake)

set(support
    support/Fixtures.cpp
    support/FullDisk.cpp
    support/PostgresServer.cpp
    support/SampleCampaign.cpp
    support/SampleRound.cpp
    support/ScriptedAgents.cpp
    support/ScriptedServer.cpp
    support/TeachableModel.cpp
    support/TestRunner.cpp
)
add_library(spanbench_test_support STATIC ${support})
compile_as_test(spanbench_test_support)
compile_unoptimised(spanbench_test_support)

add_test_program(core_tests LIBRARIES spanbench_core SOURCES
    cli/AgentsCommandTest.cpp
    cli/ChangedFileCommandsTest.cpp
    cli/CloudModelsTest.cpp
    cli/CommandsTest.cpp
    cli/CuttingTest.cpp
    cli/LayerAddressTest.cpp
    cli/LearnedRuleTest.cpp
    cli/LearnerCommandsTest.cpp
    cli/LoggingTest.cpp
    cli/OtherModelTest.cpp
    cli/OutputNamesTest.cpp
    cli/ProjectCommandsTest.cpp
    cli/PromptCommandsTest.cpp
    cli/RunCommandTest.cpp
    cli/SameModelTest.cpp
    cli/SubtitlesTest.cpp
    cli/SuggestionsInRoundsTest.cpp
    cli/TeamCommandsTest.cpp
    cli/TokenCostsTest.cpp
    core/AbsentDocumentsTest.cpp
    core/AnalysisTest.cpp
    core/ArchivesTest.cpp
    core/AttributesTest.cpp
    core/BinaryFilesTest.cpp
    core/CampaignTest.cpp
    core/ChangedFileTest.cpp
    core/ChangesTest.cpp
    core/ChatClientTest.cpp
    core/CorporaTest.cpp
    core/DamagedRepliesTest.cpp
    core/DemoTest.cpp
    core/DetailFormatsTest.cpp
    core/ExportShapesTest.cpp
    core/ForeignShapesTest.cpp
    core/FormatVersionsTest.cpp
    core/FormatsTest.cpp
    core/FullDiskTest.cpp
    core/GrowingGoldTest.cpp
    core/ImportTest.cpp
    core/KilledProcessTest.cpp
    core/LabelRankingTest.cpp
    core/LearnerTest.cpp
    core/MeasuresTest.cpp
    core/OntologyMergeTest.cpp
    core/PacketTest.cpp
    core/PostgresCampaignTest.cpp
    core/PostgresDetailsTest.cpp
    core/PostgresDocumentsTest.cpp
    core/PostgresPoolerTest.cpp
    core/PostgresPropertyTest.cpp
    core/PostgresRecoveryTest.cpp
    core/PostgresTest.cpp
    core/ProjectTest.cpp
    core/ProvidersTest.cpp
    core/ReplyEvidenceTest.cpp
    core/ReplyStreamTest.cpp
    core/ReplyTest.cpp
    core/ReviewTest.cpp
    core/ReviewingTest.cpp
    core/RunPlanTest.cpp
    core/ScoringTest.cpp
    core/SearchTest.cpp
    core/ServerFaultsTest.cpp
    core/SettlingTest.cpp
    core/SharedFileTest.cpp
    core/SkippedInputTest.cpp
    core/SpanDetailsTest.cpp
    core/SpanFixingTest.cpp
    core/SuggestionEngineTest.cpp
    core/TextTest.cpp
    core/TranslationTest.cpp
    core/UnitizingTest.cpp
    core/main.cpp
)

add_test_program(ui_tests LIBRARIES spanbench_core spanbench_ui SOURCES
    ui/AgentsWindowTest.cpp
    ui/AnalysisWindowTest.cpp
    ui/CampaignWindowTest.cpp
    ui/ChangedFileWindowTest.cpp
    ui/DemoWindowTest.cpp
    ui/DetailsWindowTest.cpp
    ui/DocumentPairTest.cpp
    ui/ImportDialogTest.cpp
    ui/JudgeWindowTest.cpp
    ui/LabelGridTest.cpp
    ui/LabelListTest.cpp
    ui/LearnerWindowTest.cpp
    ui/ModelChecker.cpp
    ui/ModelCheckerTest.cpp
    ui/OntologyEditorTest.cpp
    ui/OpeningFilesTest.cpp
    ui/PageTest.cpp
    ui/PostgresWindowTest.cpp
    ui/ProjectFileFailureTest.cpp
    ui/ProjectViewTest.cpp
    ui/ProjectWatcherTest.cpp
    ui/PromptsWindowTest.cpp
    ui/ProvidersWindowTest.cpp
    ui/RawTextWindowTest.cpp
    ui/ReviewWindowTest.cpp
    ui/RoundWindowTest.cpp
    ui/RunWindowTest.cpp
    ui/SimulatedAnnotatorTest.cpp
    ui/SkippedInputWindowTest.cpp
    ui/SpanEditingTest.cpp
    ui/SpanTableTest.cpp
    ui/SuggestionsTest.cpp
    ui/UsabilityTest.cpp
    ui/WindowDriver.cpp
    ui/WindowWritesTest.cpp
    ui/main.cpp
)

# These measure, so all of their code is optimised, and no model tester slows them. Their run.sh builds them.
set(window_support ${support} ui/WindowDriver.cpp ui/main.cpp)
add_executable(window_bench EXCLUDE_FROM_ALL ${window_support} bench/Measure.cpp bench/WindowBench.cpp)
add_executable(real_model_run EXCLUDE_FROM_ALL ${window_support} real_model/RealModelRun.cpp)
foreach(program window_bench real_model_run)
    compile_as_test(${program})
    target_link_libraries(${program} PRIVATE spanbench_ui)
    add_dependencies(${program} spanbench)
endforeach()

add_python_test(BioTagsTest taggers/test_bio.py)
add_python_test(PythonPackageTest python/test_package.py)
set_tests_properties(PythonPackageTest PROPERTIES ENVIRONMENT SPANBENCH_PROGRAM=$<TARGET_FILE:spanbench>)
add_python_test(IncludeCheckTest lint/test_includes.py)
add_python_test(CatalogueUpdateTest translations/test_update.py)
add_python_test(ManualTest docs/test_manual.py $<TARGET_FILE:spanbench>)

# Always compiled, so that it keeps up with the code.
add_library(fuzz_target OBJECT fuzz/Fuzz.cpp)
target_link_libraries(fuzz_target PUBLIC spanbench_core)
set_target_properties(fuzz_target PROPERTIES AUTOMOC OFF)
if(SPANBENCH_FUZZ)
    add_executable(fuzz)
    target_link_libraries(fuzz PRIVATE fuzz_target -fsanitize=fuzzer)
else()
    compile_unoptimised(fuzz_target)
endif()
