add_library(spanbench_ui STATIC
    Actions.cpp
    Job.cpp
    KeySheet.cpp
    MainWindow.cpp
    Preferences.cpp
    ProjectView.cpp
    Session.cpp
    Theme.cpp
    WelcomePage.cpp
    compare/ComparePage.cpp
    compare/ComparePanes.cpp
    compare/DifferencePanel.cpp
    compare/DocumentList.cpp
    compare/DocumentModel.cpp
    compare/DocumentPair.cpp
    compare/LiveScore.cpp
    compare/PaneHeaders.cpp
    compare/ScorePanel.cpp
    dataset/DatasetPage.cpp
    dataset/LayerTable.cpp
    dataset/OntologyEditor.cpp
    files/ExportDialog.cpp
    files/FileOpener.cpp
    files/ProblemDialog.cpp
    runs/ReplyDialog.cpp
    runs/ResumeDialog.cpp
    runs/RunCommands.cpp
    runs/RunController.cpp
    runs/RunDialog.cpp
    runs/RunStrip.cpp
    runs/RunsPage.cpp
    runs/ServerForm.cpp
    runs/TemplateDialog.cpp
    spanview/BlockLayout.cpp
    spanview/Blocks.cpp
    spanview/LabelPicker.cpp
    spanview/LinePainter.cpp
    spanview/Marks.cpp
    spanview/SpanEditor.cpp
    spanview/SpanKeys.cpp
    spanview/SpanMouse.cpp
    spanview/SpanView.cpp
    spanview/TextFlow.cpp
    widgets/Banner.cpp
    widgets/FigureTable.cpp
    widgets/FileDialogs.cpp
    widgets/HintBar.cpp
    widgets/LongTask.cpp
    widgets/Widgets.cpp
)
target_link_libraries(spanbench_ui PUBLIC spanbench_core Qt6::Widgets Qt6::Concurrent)
target_precompile_headers(spanbench_ui PRIVATE
    <QtWidgets> <QtConcurrentRun> <QFutureWatcher> <nlohmann/json.hpp>)
qt_add_resources(spanbench_ui ui_resources PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES
    ${PROJECT_SOURCE_DIR}/resources/themes/spanbench.qss
    ${PROJECT_SOURCE_DIR}/resources/icons/chevron.svg
    ${PROJECT_SOURCE_DIR}/resources/icons/spanbench.svg)
