<?xml version="1.0" encoding="UTF-8"?>
<testsuites time="0.25">
<testsuite name="waits" tests="3" failures="1" skipped="0" time="0.33">
<testcase classname="waits.waits" name="broken.test" time="0.02">
  <failure><![CDATA[Exit Code: 1

Command Output (stdout):
--
# RUN: at line 1
false
# executed command: false
# note: command had no output on stdout or stderr
# error: command failed with exit status: 1

--
]]></failure>
</testcase>
<testcase classname="waits.waits" name="long.test" time="0.21"/>
<testcase classname="waits.waits" name="short.test" time="0.11"/>
</testsuite>
</testsuites>
