<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="en">
<context>
<name>spanbench</name>
<message numerus="yes">
<source>%Ln document(s)</source>
<translation>
<numerusform>%Ln document</numerusform>
<numerusform>%Ln documents</numerusform>
</translation>
</message>
</context>
</TS>
