<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="en">
<context>
<name>spanbench</name>
<message numerus="yes">
<source>%1 for %Ln annotator(s).</source>
<translation>
<numerusform>%1 for %Ln annotator.</numerusform>
<numerusform>%1 for %Ln annotators.</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln bad record(s)</source>
<translation>
<numerusform>%Ln bad record</numerusform>
<numerusform>%Ln bad records</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln call(s)</source>
<translation>
<numerusform>%Ln call</numerusform>
<numerusform>%Ln calls</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln change(s) to the ontology</source>
<translation>
<numerusform>%Ln change to the ontology</numerusform>
<numerusform>%Ln changes to the ontology</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln changed document(s)</source>
<translation>
<numerusform>%Ln changed document</numerusform>
<numerusform>%Ln changed documents</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln chunk(s)</source>
<translation>
<numerusform>%Ln chunk</numerusform>
<numerusform>%Ln chunks</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln difference(s)</source>
<translation>
<numerusform>%Ln difference</numerusform>
<numerusform>%Ln differences</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln document(s)</source>
<translation>
<numerusform>%Ln document</numerusform>
<numerusform>%Ln documents</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln document(s) given to someone else</source>
<translation>
<numerusform>%Ln document given to someone else</numerusform>
<numerusform>%Ln documents given to someone else</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln document(s) gone</source>
<translation>
<numerusform>%Ln document gone</numerusform>
<numerusform>%Ln documents gone</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln document(s) in conflict</source>
<translation>
<numerusform>%Ln document in conflict</numerusform>
<numerusform>%Ln documents in conflict</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln document(s) in two versions</source>
<translation>
<numerusform>%Ln document in two versions</numerusform>
<numerusform>%Ln documents in two versions</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln document(s) updated</source>
<translation>
<numerusform>%Ln document updated</numerusform>
<numerusform>%Ln documents updated</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln duplicate span(s) were merged.</source>
<translation>
<numerusform>%Ln duplicate span was merged.</numerusform>
<numerusform>%Ln duplicate spans were merged.</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln error(s)</source>
<translation>
<numerusform>%Ln error</numerusform>
<numerusform>%Ln errors</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln file(s)</source>
<translation>
<numerusform>%Ln file</numerusform>
<numerusform>%Ln files</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln hit(s)</source>
<translation>
<numerusform>%Ln hit</numerusform>
<numerusform>%Ln hits</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln label(s)</source>
<translation>
<numerusform>%Ln label</numerusform>
<numerusform>%Ln labels</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln new comment(s)</source>
<translation>
<numerusform>%Ln new comment</numerusform>
<numerusform>%Ln new comments</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln new document(s)</source>
<translation>
<numerusform>%Ln new document</numerusform>
<numerusform>%Ln new documents</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln open dispute(s)</source>
<translation>
<numerusform>%Ln open dispute</numerusform>
<numerusform>%Ln open disputes</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln other place(s)</source>
<translation>
<numerusform>%Ln other place</numerusform>
<numerusform>%Ln other places</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln place(s)</source>
<translation>
<numerusform>%Ln place</numerusform>
<numerusform>%Ln places</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln question(s) await you</source>
<translation>
<numerusform>%Ln question awaits you</numerusform>
<numerusform>%Ln questions await you</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln record(s)</source>
<translation>
<numerusform>%Ln record</numerusform>
<numerusform>%Ln records</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln request(s)</source>
<translation>
<numerusform>%Ln request</numerusform>
<numerusform>%Ln requests</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln round(s)</source>
<translation>
<numerusform>%Ln round</numerusform>
<numerusform>%Ln rounds</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln ruling(s) need another look</source>
<translation>
<numerusform>%Ln ruling needs another look</numerusform>
<numerusform>%Ln rulings need another look</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln run(s)</source>
<translation>
<numerusform>%Ln run</numerusform>
<numerusform>%Ln runs</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln span(s)</source>
<translation>
<numerusform>%Ln span</numerusform>
<numerusform>%Ln spans</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln span(s) dropped</source>
<translation>
<numerusform>%Ln span dropped</numerusform>
<numerusform>%Ln spans dropped</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln string(s)</source>
<translation>
<numerusform>%Ln string</numerusform>
<numerusform>%Ln strings</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln suggestion(s)</source>
<translation>
<numerusform>%Ln suggestion</numerusform>
<numerusform>%Ln suggestions</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln time(s)</source>
<translation>
<numerusform>%Ln time</numerusform>
<numerusform>%Ln times</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln value(s) to choose</source>
<translation>
<numerusform>%Ln value to choose</numerusform>
<numerusform>%Ln values to choose</numerusform>
</translation>
</message>
<message numerus="yes">
<source>%Ln vote(s)</source>
<translation>
<numerusform>%Ln vote</numerusform>
<numerusform>%Ln votes</numerusform>
</translation>
</message>
<message numerus="yes">
<source>, and %Ln stored replies</source>
<translation>
<numerusform>, and %Ln stored reply</numerusform>
<numerusform>, and %Ln stored replies</numerusform>
</translation>
</message>
<message numerus="yes">
<source>remove %Ln span(s)</source>
<translation>
<numerusform>remove %Ln span</numerusform>
<numerusform>remove %Ln spans</numerusform>
</translation>
</message>
<message numerus="yes">
<source>rule on %Ln dispute(s)</source>
<translation>
<numerusform>rule on %Ln dispute</numerusform>
<numerusform>rule on %Ln disputes</numerusform>
</translation>
</message>
<message numerus="yes">
<source>settle %Ln dispute(s)</source>
<translation>
<numerusform>settle %Ln dispute</numerusform>
<numerusform>settle %Ln disputes</numerusform>
</translation>
</message>
<message numerus="yes">
<source>trim %Ln span(s)</source>
<translation>
<numerusform>trim %Ln span</numerusform>
<numerusform>trim %Ln spans</numerusform>
</translation>
</message>
<message numerus="yes">
<source>you ruled against this span %Ln time(s)</source>
<translation>
<numerusform>you ruled against this span %Ln time</numerusform>
<numerusform>you ruled against this span %Ln times</numerusform>
</translation>
</message>
<message numerus="yes">
<source>you ruled so on this text %Ln time(s)</source>
<translation>
<numerusform>you ruled so on this text %Ln time</numerusform>
<numerusform>you ruled so on this text %Ln times</numerusform>
</translation>
</message>
</context>
</TS>
