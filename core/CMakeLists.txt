add_library(spanbench_core STATIC
    base/ChildProcess.cpp
    base/Files.cpp
    base/Helpers.cpp
    base/Json.cpp
    base/Strings.cpp
    formats/JsonSplitter.cpp
    formats/OntologyFile.cpp
    formats/Record.cpp
    formats/SpanChecker.cpp
    formats/UnifiedReader.cpp
    formats/UnifiedWriter.cpp
    llm/Anthropic.cpp
    llm/Chat.cpp
    llm/ChatClient.cpp
    llm/Gemini.cpp
    llm/Http.cpp
    llm/Keys.cpp
    llm/LocalServer.cpp
    llm/Ollama.cpp
    llm/OpenAi.cpp
    llm/Presets.cpp
    llm/Provider.cpp
    llm/ServerErrors.cpp
    model/Change.cpp
    model/Layer.cpp
    model/Ontology.cpp
    model/Remarks.cpp
    model/Span.cpp
    review/Agreement.cpp
    review/Comments.cpp
    review/Decisions.cpp
    review/DocumentReview.cpp
    review/Occurrences.cpp
    review/Publish.cpp
    review/Queue.cpp
    review/ReviewBoard.cpp
    review/Round.cpp
    review/RoundSetup.cpp
    review/Rulings.cpp
    runs/Caller.cpp
    runs/Demo.cpp
    runs/DictionaryBaseline.cpp
    runs/Estimate.cpp
    runs/Examples.cpp
    runs/Quotes.cpp
    runs/RunPlan.cpp
    runs/RunSettings.cpp
    runs/RunStore.cpp
    runs/Runner.cpp
    runs/SimulatedRound.cpp
    runs/Tagger.cpp
    runs/Templates.cpp
    runs/agents/AgentPrompts.cpp
    runs/agents/Consolidate.cpp
    runs/agents/Correct.cpp
    runs/agents/Entity.cpp
    runs/agents/Extract.cpp
    runs/agents/LooseJson.cpp
    runs/agents/Passage.cpp
    runs/agents/Pipeline.cpp
    runs/agents/StageReport.cpp
    runs/agents/Verify.cpp
    runs/inline/InlineRun.cpp
    runs/inline/ReadReply.cpp
    runs/inline/ReplyAlignment.cpp
    runs/inline/TaggedReply.cpp
    runs/inline/Tags.cpp
    scoring/Comparison.cpp
    scoring/DocumentFilter.cpp
    scoring/RelaxedMatching.cpp
    scoring/Score.cpp
    scoring/ScoreJson.cpp
    scoring/Scoreboard.cpp
    store/Annotations.cpp
    store/Catalog.cpp
    store/Database.cpp
    store/DocumentMatcher.cpp
    store/Documents.cpp
    store/Edits.cpp
    store/Export.cpp
    store/Import.cpp
    store/Opening.cpp
    store/Privacy.cpp
    store/Project.cpp
    store/Schema.cpp
    store/SpanCodec.cpp
    team/Copies.cpp
    team/Packets.cpp
    team/Parcel.cpp
    text/Alignment.cpp
    text/Boundaries.cpp
    text/Folding.cpp
    text/Snippet.cpp
    text/Text.cpp
)
target_link_libraries(spanbench_core
    PUBLIC spanbench_options Qt6::Core nlohmann_json::nlohmann_json ICU::uc
    PRIVATE CURL::libcurl SQLite::SQLite3 simdjson::simdjson Qt6Keychain::Qt6Keychain)
target_precompile_headers(spanbench_core PRIVATE
    <QHash> <QMap> <QObject> <QRegularExpression> <QStringList> <QUrl> <algorithm> <nlohmann/json.hpp>)

file(GLOB prompts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/prompts/*.txt)
file(GLOB taggers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/taggers/*.py)
file(GLOB demo CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/datasets/demo/*.json*)
qt_add_resources(spanbench_core core_resources PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${prompts} ${taggers} ${demo}
    ${PROJECT_SOURCE_DIR}/resources/models.json)
