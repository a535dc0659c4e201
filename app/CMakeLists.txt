add_library(spanbench_commands STATIC
    AdjudicateCommand.cpp
    AgreeCommand.cpp
    AlignCommand.cpp
    AnnotatorOptions.cpp
    CheckedOutput.cpp
    CombineCommand.cpp
    Command.cpp
    CommandLine.cpp
    CompareCommand.cpp
    ConsoleRun.cpp
    ConvertCommand.cpp
    DoubtsCommand.cpp
    ErrorsCommand.cpp
    ExperimentCommand.cpp
    ExportCommand.cpp
    ImportCommand.cpp
    ImproveCommand.cpp
    InputOptions.cpp
    MergeCommand.cpp
    Output.cpp
    PacketsCommand.cpp
    PdfText.cpp
    ProjectOptions.cpp
    PublishCommand.cpp
    ReportCommand.cpp
    RoundCommand.cpp
    RunArguments.cpp
    RunCommand.cpp
    RunSetup.cpp
    ScoreCommand.cpp
    SplitCommand.cpp
    SuggestCommand.cpp
    TeamCommand.cpp
    ValidateCommand.cpp
)
target_link_libraries(spanbench_commands PUBLIC spanbench_core PRIVATE CLI11::CLI11)
find_package(Qt6 QUIET OPTIONAL_COMPONENTS Pdf)
if(TARGET Qt6::Pdf)
    target_link_libraries(spanbench_commands PRIVATE Qt6::Pdf)
    target_compile_definitions(spanbench_commands PUBLIC SPANBENCH_HAS_PDF)
else()
    message(NOTICE "Qt PDF was not found, so this build will not read PDF files.")
endif()
# CLI11 is all headers, and takes longer to compile than the commands do: once is enough.
set_target_properties(spanbench_commands PROPERTIES UNITY_BUILD ${SPANBENCH_UNITY} UNITY_BUILD_BATCH_SIZE 0 AUTOMOC OFF)

function(add_program name)
    add_executable(${name} ${ARGN} main.cpp Startup${SPANBENCH_SYSTEM}.cpp)
    target_link_libraries(${name} PRIVATE spanbench_commands spanbench_ui)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} AUTOMOC OFF)
endfunction()

add_program(spanbench MACOSX_BUNDLE)
set_target_properties(spanbench PROPERTIES MACOSX_BUNDLE_INFO_PLIST ${PROJECT_SOURCE_DIR}/packaging/Info.plist.in)
if(WIN32)
    # As with python and pythonw: a shell waits for the first and shows its output, and the second opens no console.
    add_program(spanbenchw WIN32)
endif()
