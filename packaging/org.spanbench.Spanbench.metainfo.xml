<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.spanbench.Spanbench</id>
  <name>Spanbench</name>
  <summary>Annotate, compare and adjudicate spans of text</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>Apache-2.0</project_license>
  <description>
    <p>
      Spanbench shows gold and predicted spans side by side and scores them as you correct them. It runs language
      models on a dataset, analyses their errors, and lets annotators and a judge settle their disagreements.
    </p>
  </description>
  <launchable type="desktop-id">spanbench.desktop</launchable>
  <provides>
    <binary>spanbench</binary>
    <mediatype>application/x-spanbench</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
