#include "tests/ui/WindowDriver.h"

#include <QDir>

using namespace spanbench;
using namespace spanbench::test;

class SkippedInputWindowTest : public QObject {
    Q_OBJECT

private slots:
    void warnsOfUnopenedDocumentsAndOffersTheChoice()
    {
        const Sandbox box;
        QDir().mkpath(box.path(u"export"_s));
        box.write(u"export/ann1.jsonl"_s, R"({"id": 1, "text": "Osk left", "label": [[0, 3, "PER"]]}
                                             {"id": 2, "text": "Tave came", "label": [[0, 4, "PER"]]})");
        box.write(u"export/ann2.jsonl"_s, R"({"id": 1, "text": "Osk left", "label": [[0, 3, "LOC"]]}
                                             {"id": 2, "text": "Tave came", "label": []})");
        box.write(u"export/LICENSE"_s, "Free");
        WindowDriver user({box.path(u"export"_s)});
        TRY_SHOWS(user, "importSummary", u"4 annotated");
        VERIFY_CONTAINS(user.rows("problems").join(u'\n'), u"“ann2” has no spans: 1 of 2");
        VERIFY_CONTAINS(user.rows("problems").join(u'\n'), u"LICENSE");
        user.click("emptyUnannotated");
        TRY_SHOWS(user, "importSummary", u"3 annotated");
        user.click("import");
        TRY_SHOWS(user, "queueSums", u"1 open");
    }

    void saysWhatBecameOfReplies()
    {
        const Sandbox box;
        WindowDriver user(
            {box.writeLines(u"replies.jsonl"_s, {{{"doc_text", "Osk left"}, {"reply", "[Osk](PER) left"}},
                                                 {{"doc_text", "Tave came"}, {"reply", "I can't tag “Tave came”."}}})});
        TRY_SHOWS(user, "bannerText", u"Replies that failed: 1");
    }
};

REGISTER_TEST(SkippedInputWindowTest)
#include "SkippedInputWindowTest.moc"
