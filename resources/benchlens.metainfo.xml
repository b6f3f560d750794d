<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>benchlens</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>benchlens</name>
  <summary>See what really changed between benchmark runs</summary>
  <summary xml:lang="de">Sehen, was sich zwischen Benchmark-Läufen wirklich geändert hat</summary>
  <summary xml:lang="zh_CN">查看基准测试运行之间的真实变化</summary>
  <description>
    <p>
      Drop two result files on the window to see which models, tests and modalities regressed, and export the answer
      as a Markdown or HTML report. Given samples or several runs a side, benchlens tells real changes from noise.
    </p>
    <p>
      It reads the output of common benchmark tools, and any other results in JSON, JSON Lines, YAML or CSV.
    </p>
  </description>
  <launchable type="desktop-id">benchlens.desktop</launchable>
  <provides>
    <binary>benchlens</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
